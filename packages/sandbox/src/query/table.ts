import type { Order } from './order'
import { type KeysOf, RowIndex } from './row-index'
import type { Value } from './schema'

/** Which rows a view holds, and in what order. */
export interface Selection<Row> {
  /** Equal for selections that give the same rows in the same order. */
  key: string
  matches(row: Row): boolean
  order: Order<Row>
}

interface View<Row> extends Selection<Row> {
  rows: Row[]
}

const MAX_VIEWS = 8

/** The first index whose row passes `test`, given that every later row passes too. */
export function firstIndexWhere<Row>(rows: readonly Row[], test: (row: Row) => boolean): number {
  let low = 0
  let high = rows.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (test(rows[middle] as Row)) high = middle
    else low = middle + 1
  }
  return low
}

function placeOf<Row>({ rows, order }: View<Row>, row: Row): number {
  const rank = order.rankOf(row)
  return firstIndexWhere(rows, (other) => order.compare(order.rankOf(other), rank) >= 0)
}

function isInOrder<Row>({ rows, order }: View<Row>, index: number): boolean {
  const ranks = rows.slice(Math.max(0, index - 1), index + 2).map(order.rankOf)
  return ranks.every((rank, i) => i === 0 || order.compare(ranks[i - 1] ?? [], rank) < 0)
}

export function sorted<Row>(rows: Row[], order: Order<Row>): Row[] {
  return rows
    .map((row) => ({ row, rank: order.rankOf(row) }))
    .sort((a, b) => order.compare(a.rank, b.rank))
    .map(({ row }) => row)
}

/**
 * Rows by id, with the results of recent queries kept sorted and up to date. Paging through a
 * query therefore scans and sorts once, even when rows change between the pages.
 */
export class Table<Row extends { id: string }> {
  readonly #rows = new Map<string, Row>()
  readonly #views = new Map<string, View<Row>>()
  readonly #indexes = new Map<KeysOf<Row>, RowIndex<Row>>()
  readonly #watchers: ((row: Row) => void)[] = []

  get size(): number {
    return this.#rows.size
  }

  /** Tells `watcher` of every row that is about to be added, changed or removed. */
  watch(watcher: (row: Row) => void): void {
    this.#watchers.push(watcher)
  }

  /**
   * The rows that have `key`, valid until the next change. The first use of a `keysOf` function
   * builds an index, so it must be the same function every time.
   */
  where(keysOf: KeysOf<Row>, key: Value): ReadonlySet<Row> {
    let index = this.#indexes.get(keysOf)
    if (!index) {
      index = new RowIndex(keysOf)
      for (const row of this.#rows.values()) index.move(row, [], index.keysOf(row))
      this.#indexes.set(keysOf, index)
    }
    return index.get(key)
  }

  /** Like `where`, for a key that one row has at most. */
  find(keysOf: KeysOf<Row>, key: Value): Row | undefined {
    const [row] = this.where(keysOf, key)
    return row
  }

  get(id: string): Row | undefined {
    return this.#rows.get(id)
  }

  /** In the order in which they were added. */
  all(): Row[] {
    return [...this.#rows.values()]
  }

  add(row: Row): void {
    for (const watcher of this.#watchers) watcher(row)
    this.#rows.set(row.id, row)
    for (const index of this.#indexes.values()) index.move(row, [], index.keysOf(row))
    for (const view of this.#views.values()) {
      if (view.matches(row)) view.rows.splice(placeOf(view, row), 0, row)
    }
  }

  remove(row: Row): void {
    for (const watcher of this.#watchers) watcher(row)
    this.#rows.delete(row.id)
    for (const index of this.#indexes.values()) index.move(row, index.keysOf(row), [])
    for (const view of this.#views.values()) {
      if (view.matches(row)) view.rows.splice(placeOf(view, row), 1)
    }
  }

  /** The only way to change a stored row. `change` must not throw. */
  update(row: Row, change: () => void): void {
    for (const watcher of this.#watchers) watcher(row)
    const keys = [...this.#indexes.values()].map((index) => ({ index, old: index.keysOf(row) }))
    const places = [...this.#views.values()].map((view) => ({
      view,
      index: view.matches(row) ? placeOf(view, row) : undefined,
    }))
    change()
    for (const { index, old } of keys) index.move(row, old, index.keysOf(row))
    for (const { view, index } of places) {
      const matches = view.matches(row)
      if (index !== undefined) {
        if (matches && isInOrder(view, index)) continue
        view.rows.splice(index, 1)
      }
      if (matches) view.rows.splice(placeOf(view, row), 0, row)
    }
  }

  /** For when something outside the rows has changed which of them a query matches. */
  forgetQueries(): void {
    this.#views.clear()
  }

  /** Valid until the next change. */
  select(selection: Selection<Row>): readonly Row[] {
    const view = this.#views.get(selection.key) ?? {
      ...selection,
      rows: sorted(this.all().filter(selection.matches), selection.order),
    }
    // A Map keeps insertion order, so the first key is the least recently used.
    this.#views.delete(selection.key)
    this.#views.set(selection.key, view)
    const [oldest] = this.#views.keys()
    if (oldest !== undefined && this.#views.size > MAX_VIEWS) this.#views.delete(oldest)
    return view.rows
  }
}
