/** Leaves room for a number, within the 100 characters that a handle may have. */
const MAX_STEM_LENGTH = 90

/** Gives a function that makes a new product's handle from its name, unlike any so far. */
export function createHandleMaker(handles: string[]): (name: string) => string {
  const taken = new Set(handles)
  const lastNumbers = new Map<string, number>()
  return (name) => {
    const words = name
      .normalize('NFKD')
      .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
      .normalize()
      .toLowerCase()
      .slice(0, MAX_STEM_LENGTH)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
    const stem = words?.join('-') ?? 'product'
    let number = lastNumbers.get(stem) ?? 1
    let handle = stem
    while (taken.has(handle)) handle = `${stem}-${++number}`
    lastNumbers.set(stem, number)
    taken.add(handle)
    return handle
  }
}
