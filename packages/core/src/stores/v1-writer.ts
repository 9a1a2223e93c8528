import { HandcartError } from '../http/error'
import type { ModuleContext } from '../http/module'

/** Sends a Catalog V1 write. It resolves to nothing, unless `unwrap` names a field or is `false`. */
type Write = <Result>(
  verb: 'post' | 'patch' | 'delete',
  path: string,
  id?: string,
  body?: object,
  unwrap?: string | false,
) => Promise<Result>

export function v1Writer({ service }: ModuleContext): Write {
  const stores = service('stores')
  return async (verb, path, id, body, unwrap) => {
    try {
      return await stores[verb](path, {
        params: { id: id as string },
        body,
        unwrap: unwrap === false ? undefined : (unwrap ?? null),
      })
    } catch (error) {
      const failure = error as HandcartError | undefined
      if (failure?.code !== 'CATALOG_V3_CALLING_CATALOG_V1_API') throw error
      const message = `This store runs Catalog V3, which refuses V1 writes: ${failure.message}`
      throw new HandcartError(failure.kind, message, failure)
    }
  }
}
