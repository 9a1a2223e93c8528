import { Table } from '../query/table'
import { slugify } from './ids'

/** A table whose rows can also be found by their unique slug. */
export class SlugTable<Row extends { id: string; slug: string }> extends Table<Row> {
  readonly #bySlug = new Map<string, Row>()

  getBySlug(slug: string): Row | undefined {
    return this.#bySlug.get(slug)
  }

  /** `text` as a slug, with a number added if a row other than `owner` has that one. */
  freeSlug(text: string, owner?: Row): string {
    const wanted = slugify(text) || 'untitled'
    for (let suffix = 0; ; suffix++) {
      const slug = suffix === 0 ? wanted : `${wanted}-${suffix}`
      const holder = this.#bySlug.get(slug)
      if (!holder || holder === owner) return slug
    }
  }

  override add(row: Row): void {
    super.add(row)
    this.#bySlug.set(row.slug, row)
  }

  override remove(row: Row): void {
    super.remove(row)
    this.#bySlug.delete(row.slug)
  }

  override update(row: Row, change: () => void): void {
    const oldSlug = row.slug
    super.update(row, change)
    if (row.slug === oldSlug) return
    this.#bySlug.delete(oldSlug)
    this.#bySlug.set(row.slug, row)
  }
}
