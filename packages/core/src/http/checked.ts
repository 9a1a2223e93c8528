import { checkShape, type Part } from '../values/shape'

type Parts<Args extends unknown[]> = { [Index in keyof Args]-?: Part<Args[Index]> }
type ArgumentsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never
type TakesObjects<Method> = Parts<ArgumentsOf<Method>>[number] extends true ? false : true

/** For a method with overloads: the shapes for the one that these arguments pick. */
export type PickShapes = (args: unknown[], method: string) => unknown[]

/** A shape for each argument of each method that takes an object. None can be left out. */
export type ArgumentShapes<Methods> = {
  [Name in keyof Methods as TakesObjects<Methods[Name]> extends true ? Name : never]:
    | Parts<ArgumentsOf<Methods[Name]>>
    | PickShapes
}

function isPlainObject(value: unknown): boolean {
  return value?.constructor?.name === 'Object'
}

/** Fails in the same way under `await` and under `for await`. */
function rejection(error: unknown): Promise<never> {
  const rejected = Promise.reject(error)
  return Object.assign(rejected, { [Symbol.asyncIterator]: () => ({ next: () => rejected }) })
}

/**
 * Makes a module's methods refuse the fields that their types lack. Wix ignores an unknown field,
 * so a misspelt one would widen a filter or change what a write does.
 *
 * Options passed to a method that takes none are refused too. A shopper's methods set
 * `asCallbacks`, since UI libraries call them with a context of their own after the arguments.
 */
export function checked<Methods extends object>(
  methods: Methods,
  shapes: NoInfer<ArgumentShapes<Methods>>,
  { asCallbacks = false } = {},
): Methods {
  const entries = Object.entries(methods).map(([name, method]) => [
    name,
    (...args: unknown[]) => {
      const entry = (shapes as Record<string, unknown[] | PickShapes>)[name] ?? []
      const parts = typeof entry === 'function' ? entry(args, name) : entry
      try {
        for (const [index, value] of args.entries()) {
          const isSurplus = !asCallbacks && index >= Math.max(parts.length, method.length)
          checkShape(value, isSurplus && isPlainObject(value) ? {} : parts[index], name)
        }
      } catch (error) {
        return rejection(error)
      }
      return method(...args)
    },
  ])
  return Object.fromEntries(entries)
}
