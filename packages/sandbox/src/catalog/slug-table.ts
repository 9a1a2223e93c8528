import { Table } from '../query/table'
import { slugify } from './ids'

const slugOf = (row: { slug: string }): string => row.slug

/** A table whose rows can also be found by their unique slug. */
export class SlugTable<Row extends { id: string; slug: string }> extends Table<Row> {
  /** The last suffix given to each slug, so that a thousand namesakes take a thousand steps. */
  readonly #suffixes = new Map<string, number>()

  getBySlug(slug: string): Row | undefined {
    return this.find(slugOf, slug)
  }

  /** `text` as a slug, with a number added if a row other than `owner` has that one. */
  freeSlug(text: string, owner?: Row): string {
    const wanted = slugify(text) || 'untitled'
    const isFree = (slug: string): boolean => (this.getBySlug(slug) ?? owner) === owner
    if (isFree(wanted)) return wanted
    let suffix = this.#suffixes.get(wanted) ?? 1
    while (!isFree(`${wanted}-${suffix}`)) suffix++
    this.#suffixes.set(wanted, suffix)
    return `${wanted}-${suffix}`
  }
}
