/** Remembers what `make` gives for each object, for as long as that object lives. */
export function oncePer<Owner extends object, Value>(
  make: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const made = new WeakMap<Owner, Value>()
  return (owner) => {
    if (!made.has(owner)) made.set(owner, make(owner))
    return made.get(owner) as Value
  }
}
