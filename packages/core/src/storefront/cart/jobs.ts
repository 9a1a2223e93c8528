import type { Edit } from './edits'

/** The platform's limit on the lines of one change. */
export const MAX_BATCH = 100

/** An edit, or other work that must wait for the edits before it. */
export interface Job {
  edit?: Edit
  task?: () => Promise<unknown>
  label?: 'read' | 'checkout'
  /** Goes out in a request of its own, because a request that it shared was refused. */
  alone?: boolean
  /** A quantity that was set while an earlier one was still on its way. */
  late?: boolean
  started?: boolean
  failure?: unknown
  resolve(result?: unknown): void
  reject(error: unknown): void
}

/** The first job, with the edits behind it that can share its request. */
export function nextBatch(jobs: Job[]): Job[] {
  const [first] = jobs
  const kind = first?.edit?.kind
  if (!kind || first.alone || kind === 'coupon') return jobs.slice(0, 1)
  const lines = new Set<string>()
  const end = jobs.findIndex(({ edit }) => {
    if (edit?.kind !== kind) return true
    if ('target' in edit) lines.add(edit.target)
    if ('items' in edit) for (const { key } of edit.items) lines.add(key)
    return lines.size > MAX_BATCH
  })
  return jobs.slice(0, end < 0 ? undefined : end || 1)
}
