/** What the shop keeps with an entry in the browser's history, for Back and reloads. */
export interface HistoryState {
  drawerOpen?: boolean
  filtersOpen?: boolean
}

export function historyState(): HistoryState {
  return history.state ?? {}
}
