import { groupBy } from './batches'
import type { CategoryDraft } from './draft-types'
import { invalidInput } from './failures'
import { fold, toSlug } from './text'

/** A category or a collection. There is one object for each, so they compare by identity. */
export interface CategoryEntry {
  /** Absent until the store has it. */
  id?: string
  name: string
  slug?: string
  visible: boolean
  parentId?: string
  parent?: CategoryEntry
}

export interface CategoryDirectory {
  /** The one that holds every product, and that drafts therefore leave out. */
  builtIn?: CategoryEntry
  has(id?: string): boolean
  /** Leaves out the built-in one. */
  withIds(ids: readonly (string | undefined)[]): CategoryEntry[]
  /** Tells the directory every category that a run names, so that namesakes stay apart. */
  expect(categories: (string | CategoryDraft)[]): void
  /**
   * Names may repeat, so one of `preferred` wins.
   * @throws If the name could mean several.
   */
  find(category: string | CategoryDraft, preferred?: CategoryEntry[]): CategoryEntry | undefined
  /** Enters a category that the store lacks as one to create. */
  findOrAdd(category: string | CategoryDraft, preferred?: CategoryEntry[]): CategoryEntry
  /** Records the id of a category that has been created. */
  setId(entry: CategoryEntry, id: string): void
  /** The shortest draft that names this category and no other. */
  toDraft(entry: CategoryEntry): string | CategoryDraft
}

function usualSlug(name: string): string {
  return fold(name).replace(/\s+/g, '-')
}

function nameOf({ name, slug = '' }: CategoryDraft): string {
  return name ?? slug.replace(/-/g, ' ').replace(/^./, (first) => first.toUpperCase())
}

export function inFull(category: string | CategoryDraft): CategoryDraft {
  return typeof category === 'string' ? { name: category } : category
}

/** True for `ancestor` itself and everything below it. */
export function isWithin(entry: CategoryEntry | undefined, ancestor: CategoryEntry): boolean {
  return !!entry && (entry === ancestor || isWithin(entry.parent, ancestor))
}

/** @param nests - False on Catalog V1, whose collections have no parents. */
export function createDirectory(
  entries: CategoryEntry[],
  builtInId: string | undefined,
  nests: boolean,
): CategoryDirectory {
  const byId = new Map(entries.map((entry) => [entry.id, entry]))
  const byName = groupBy(entries, ({ name }) => fold(name))
  const bySlug = new Map(entries.map((entry) => [fold(entry.slug ?? ''), entry]))
  const builtIn = builtInId ? byId.get(builtInId) : undefined
  const expectedSlugs = new Set<string>()
  for (const entry of entries) entry.parent = entry.parentId ? byId.get(entry.parentId) : undefined

  function namesakesOf(category: CategoryDraft): CategoryEntry[] {
    const named = byName.get(fold(nameOf(category))) ?? []
    // Where a draft gives a slug, a namesake that the run names by another slug is another category.
    const free = named.filter(({ slug = '' }) => !category.slug || !expectedSlugs.has(fold(slug)))
    if (!category.parent || !nests) return free
    const parent = directory.find(category.parent)
    return free.filter((entry) => parent && entry.parent === parent)
  }

  const directory: CategoryDirectory = {
    builtIn,
    has: (id) => byId.has(id),
    withIds: (ids) => ids.flatMap((id) => byId.get(id) ?? []).filter((entry) => entry !== builtIn),
    expect(categories) {
      const lineageOf = (category: CategoryDraft): CategoryDraft[] => [
        ...(category.parent ? lineageOf(inFull(category.parent)) : []),
        category,
      ]
      const all = categories.map(inFull).flatMap(lineageOf)
      for (const { slug } of all) if (slug) expectedSlugs.add(fold(slug))
      for (const category of all.filter(({ name, slug, parent }) => name && (slug || parent))) {
        try {
          directory.findOrAdd(category)
        } catch {
          // It is ambiguous, which each product that names it will report.
        }
      }
    },
    find(given, preferred = []) {
      const category = inFull(given)
      const name = nameOf(category)
      const slugged = bySlug.get(fold(category.slug ?? usualSlug(name)))
      if (category.slug && slugged) return slugged
      const named = namesakesOf(category)
      const own = named.filter((entry) => preferred.includes(entry))
      const candidates = own.length ? own : named
      const spelt = candidates.filter((entry) => entry.name.trim() === name)
      if (spelt.length === 1) return spelt[0]
      if (own.length || named.length < 2)
        return candidates[0] ?? (category.parent ? undefined : slugged)
      if (slugged?.slug === name) return slugged
      const slugs = named
        .map(({ slug }) => slug)
        .sort()
        .join(', ')
      throw invalidInput(
        `${named.length} categories are called "${name}". Name one by its slug: ${slugs}`,
        ['categories'],
      )
    },
    findOrAdd(given, preferred) {
      const found = directory.find(given, preferred)
      if (found) return found
      const category = inFull(given)
      const parent = nests && category.parent ? directory.findOrAdd(category.parent) : undefined
      const entry = {
        name: nameOf(category),
        slug: category.slug && toSlug(category.slug),
        // Wix shows nothing below a hidden category.
        visible: (category.visible ?? true) && (parent?.visible ?? true),
        parent,
      }
      byName.set(fold(entry.name), [...(byName.get(fold(entry.name)) ?? []), entry])
      for (const slug of [category.slug, entry.slug ?? usualSlug(entry.name)]) {
        if (slug && !bySlug.has(fold(slug))) bySlug.set(fold(slug), entry)
      }
      return entry
    },
    setId(entry, id) {
      entry.id = id
      byId.set(id, entry)
    },
    toDraft({ name, slug, visible, parent }) {
      const isOnlyOne = byName.get(fold(name))?.length === 1
      if (isOnlyOne && visible && !parent && (!slug || slug === usualSlug(name))) return name
      return {
        name,
        slug,
        visible: visible ? undefined : false,
        parent: parent && directory.toDraft(parent),
      }
    },
  }
  return directory
}
