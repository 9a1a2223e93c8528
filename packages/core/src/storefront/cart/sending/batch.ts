import { MAX_BATCH } from '../api'
import type { Job } from '../machine'

/** The first job, with the edits behind it that can share its request. */
export function nextBatch(jobs: Job[], batchSize: number): Job[] {
  const kind = jobs[0]?.edit?.kind ?? ''
  if (!['add', 'quantity', 'remove', 'note'].includes(kind)) return jobs.slice(0, 1)
  const lines = new Set<string>()
  const end = jobs.findIndex(({ edit }, index) => {
    // At the full size only the lines are limited, however many clicks there were on each.
    if (edit?.kind !== kind || (index >= batchSize && batchSize < MAX_BATCH)) return true
    if ('target' in edit) lines.add(edit.target)
    if ('items' in edit) for (const { key } of edit.items) lines.add(key)
    return lines.size > MAX_BATCH
  })
  return jobs.slice(0, end < 0 ? undefined : end || 1)
}
