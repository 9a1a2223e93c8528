import { groupBy } from './batches'
import type { CategoryDraft } from './draft-types'
import { fold } from './text'

/** A category or a collection. There is one object for each, so they compare by identity. */
export interface CategoryEntry {
  /** Absent until the store has it. */
  id?: string
  name: string
  slug?: string
  parentId?: string
}

export interface CategoryDirectory {
  /** The one that holds every product, and that drafts therefore leave out. */
  builtIn?: CategoryEntry
  /** Leaves out the built-in one. */
  withIds(ids: readonly (string | undefined)[]): CategoryEntry[]
  /** Names may repeat, so one of `preferred` wins. */
  find(category: CategoryDraft, preferred?: CategoryEntry[]): CategoryEntry | undefined
  /** Enters a category that is yet to be created. */
  add(category: CategoryDraft): CategoryEntry
  /** True for `ancestor` itself and everything below it. */
  isWithin(entry: CategoryEntry | undefined, ancestor: CategoryEntry): boolean
}

function usualSlug(name: string): string {
  return fold(name).replace(/\s+/g, '-')
}

function nameOf({ name, slug = '' }: CategoryDraft): string {
  return name ?? slug.replace(/-/g, ' ').replace(/^./, (first) => first.toUpperCase())
}

export function toCategoryDraft({ name, slug }: CategoryEntry): string | CategoryDraft {
  return !slug || slug === usualSlug(name) ? name : { name, slug }
}

export function createDirectory(entries: CategoryEntry[], builtInId?: string): CategoryDirectory {
  const byId = new Map(entries.map((entry) => [entry.id, entry]))
  const byName = groupBy(entries, ({ name }) => fold(name))
  const bySlug = new Map(entries.map((entry) => [fold(entry.slug ?? ''), entry]))
  const builtIn = builtInId ? byId.get(builtInId) : undefined

  const directory: CategoryDirectory = {
    builtIn,
    withIds: (ids) => ids.flatMap((id) => byId.get(id) ?? []).filter((entry) => entry !== builtIn),
    find(category, preferred = []) {
      const name = nameOf(category)
      const slugged = bySlug.get(fold(category.slug ?? usualSlug(name)))
      if (category.slug && slugged) return slugged
      const named = byName.get(fold(name)) ?? []
      const own = named.filter((entry) => preferred.includes(entry))
      const candidates = own.length ? own : named
      return candidates.find((entry) => entry === slugged) ?? candidates[0] ?? slugged
    },
    add(category) {
      const entry = { name: nameOf(category), slug: category.slug }
      byName.set(fold(entry.name), [entry])
      bySlug.set(fold(entry.slug ?? usualSlug(entry.name)), entry)
      return entry
    },
    isWithin: (entry, ancestor) =>
      entry === ancestor ||
      (!!entry?.parentId && directory.isWithin(byId.get(entry.parentId), ancestor)),
  }
  return directory
}
