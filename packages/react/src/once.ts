/**
 * Remembers what `make` gives for each object, for as long as that object lives. An app can load
 * the package twice, as ESM and as CommonJS. Under a `sharedName`, both copies get the same value.
 */
export function oncePer<Owner extends object, Value>(
  make: (owner: Owner) => Value,
  sharedName?: string,
): (owner: Owner) => Value {
  let made: WeakMap<Owner, Value> | undefined
  return (owner) => {
    made ??= sharedName ? sharedMap(sharedName) : new WeakMap()
    if (!made.has(owner)) made.set(owner, make(owner))
    return made.get(owner) as Value
  }
}

function sharedMap<Owner extends object, Value>(name: string): WeakMap<Owner, Value> {
  const registry = globalThis as Record<symbol, WeakMap<Owner, Value> | undefined>
  const key = Symbol.for(`handcart.react.${name}`)
  registry[key] ??= new WeakMap()
  return registry[key]
}
