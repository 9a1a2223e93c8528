import type { Value } from './schema'

type Key = Value | undefined

/** The key or keys under which a row is found. */
export type KeysOf<Row> = (row: Row) => Key | Key[]

/** Rows by something other than their id. */
export class RowIndex<Row> {
  readonly #keysOf: KeysOf<Row>
  readonly #rows = new Map<Key, Set<Row>>()

  constructor(keysOf: KeysOf<Row>) {
    this.#keysOf = keysOf
  }

  keysOf(row: Row): Key[] {
    const keys = this.#keysOf(row)
    return Array.isArray(keys) ? keys : [keys]
  }

  get(key: Key): ReadonlySet<Row> {
    return this.#rows.get(key) ?? new Set()
  }

  move(row: Row, from: Key[], to: Key[]): void {
    if (from.length === to.length && from.every((key, i) => key === to[i])) return
    for (const key of from) {
      const rows = this.#rows.get(key)
      rows?.delete(row)
      if (rows?.size === 0) this.#rows.delete(key)
    }
    for (const key of to) {
      if (key !== undefined) this.#rows.set(key, (this.#rows.get(key) ?? new Set<Row>()).add(row))
    }
  }
}
