/** Letters and digits only, in lower case. */
export function simplify(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
}

const keys = new Map<string, string>()

/** One spelling for `fieldType`, `Field Type` and `FIELD_TYPE`. */
export function columnKey(name: string): string {
  const key = keys.get(name) ?? simplify(name)
  keys.set(name, key)
  return key
}

/** Whether a header has a column by one of these names. */
export function hasColumn(header: string[], names: string[]): boolean {
  return names.some((name) => header.some((own) => columnKey(own) === columnKey(name)))
}

/** One spelling for names that differ only in letter case, spacing or Unicode form. */
export function fold(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
}

/** Gives a function that finds the items with exactly a name, or else those with a like one. */
export function lookUpBy<Item>(
  items: Iterable<Item>,
  nameOf: (item: Item) => string | null | undefined,
  likeness: (name: string) => string = fold,
): (name: string) => Item[] {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const name = nameOf(item)
    if (!name) continue
    const group = groups.get(likeness(name)) ?? []
    group.push(item)
    groups.set(likeness(name), group)
  }
  return (name) => {
    const alike = groups.get(likeness(name)) ?? []
    const exact = alike.filter((item) => nameOf(item) === name)
    return exact.length ? exact : alike
  }
}
