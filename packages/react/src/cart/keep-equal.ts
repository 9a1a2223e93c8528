function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype)
}

/**
 * `next`, with each plain object or array in it replaced by the one in `old` that has the same
 * content. TanStack Query has such a function, but the cart's hooks work without that library.
 */
export function keepEqual(old: unknown, next: unknown): unknown {
  if (old === next || !isPlain(old) || !isPlain(next)) return next
  if (Array.isArray(old) !== Array.isArray(next)) return next
  const entries = Object.entries(next).map(
    ([key, value]) => [key, keepEqual(old[key], value)] as const,
  )
  const same =
    entries.length === Object.keys(old).length &&
    entries.every(([key, value]) => key in old && old[key] === value)
  if (same) return old
  return Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)
}
