import type { CatalogRunOptions } from '../types'

/** Counts keys as done, each of them once. */
export type Progress = (keys: readonly string[]) => void

export function createProgress(total: number, { onProgress }: CatalogRunOptions): Progress {
  const finished = new Set<string>()
  return (keys) => {
    const before = finished.size
    for (const key of keys) finished.add(key)
    if (finished.size > before) onProgress?.({ done: finished.size, total })
  }
}
