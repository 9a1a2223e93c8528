/** Names that differ only in letter case or outer spaces are taken for the same. */
export function fold(name: string): string {
  return name.trim().normalize().toLowerCase()
}

export function findNamed<Item extends { name?: string }>(
  items: readonly Item[] | undefined,
  name: string,
): Item | undefined {
  return (
    items?.find((item) => item.name === name) ??
    items?.find((item) => fold(item.name ?? '') === fold(name))
  )
}

/** Wix refuses a slug with punctuation other than hyphens. */
export function toSlug(slug: string): string {
  return fold(slug)
    .replace(/[^\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}-][^\p{L}\p{M}\p{N}]*/gu, '-')
    .replace(/^-|-$/g, '')
}

/** In lower case, and as hex where it is `rgb()`, which older stores hold. */
export function toColor(color: string): string {
  const channels = /^rgb\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\)$/.exec(fold(color))?.slice(1)
  const hex = channels?.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')
  return hex ? `#${hex}` : fold(color)
}
