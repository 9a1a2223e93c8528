import { MAX_BATCH } from '../../../ecom/move-cart'
import { MAX_LINES } from '../edits/items'
import type { Job } from '../state/machine'

/** The first job, with the edits behind it that can share its request. */
export function nextBatch(jobs: Job[], batchSize: number): Job[] {
  const kind = jobs[0]?.edit?.kind ?? ''
  if (!['add', 'quantity', 'remove', 'note'].includes(kind)) return jobs.slice(0, 1)
  const maxLines = kind === 'add' ? MAX_LINES : MAX_BATCH
  const lines = new Set<string>()
  const end = jobs.findIndex(({ edit }, index) => {
    if (edit?.kind !== kind || index >= batchSize) return true
    if ('target' in edit) lines.add(edit.target)
    if ('items' in edit) for (const { key } of edit.items) lines.add(key)
    return lines.size > maxLines
  })
  return jobs.slice(0, end < 0 ? undefined : end || 1)
}
