import type { Call } from './types'

/** The names in braces: `'orderId'` for `'/orders/{orderId}'`. */
type ParamName<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamName<Rest>
  : never

/** A call's options, with exactly the `params` that its path names. */
type Options<Path> = Omit<Call, 'method' | 'path' | 'params' | 'unwrap'> &
  ([ParamName<Path>] extends [never]
    ? { params?: undefined }
    : { params: Record<ParamName<Path>, string> })

/**
 * One verb of a service. `Envelopes` lists the fields that the service wraps single entities in,
 * such as `{ order: Order }`, so that `unwrap` can only name one of them.
 */
export interface Endpoint<Envelopes> {
  /** Resolves to the entity in the envelope. */
  <Path extends string, Field extends keyof Envelopes & string>(
    path: Path,
    options: Options<Path> & { unwrap: Field },
  ): Promise<Envelopes[Field]>
  /** Resolves to nothing, for an empty envelope. */
  <Path extends string>(path: Path, options: Options<Path> & { unwrap: null }): Promise<void>
  /** Resolves to the whole response, whose type comes from where the result is used. */
  <Path extends string, Answer>(
    path: Path,
    ...options: [ParamName<Path>] extends [never]
      ? [options?: Options<Path> & { unwrap?: undefined }]
      : [options: Options<Path> & { unwrap?: undefined }]
  ): Promise<Answer>
}

/** The verbs of one of Wix's services. `read` is a POST that changes nothing. */
export type Service<Envelopes = object> = Record<
  'get' | 'read' | 'post' | 'put' | 'patch' | 'delete',
  Endpoint<Envelopes>
>
