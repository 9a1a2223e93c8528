import { Table } from '../query/table'
import { attempt, type BulkResult } from './bulk'

/** Guess: how long a job takes, whatever its size. */
const JOB_MS = 200

export interface JobItem extends Omit<BulkResult['itemMetadata'], 'id'> {
  id: string
  entityId: string
}

export interface Job {
  id: string
  createdAt: number
  size: number
  /** Set once the job has run. */
  items?: Table<JobItem>
}

/** The work that by-filter calls leave for later. */
export interface Jobs {
  start(ids: string[], perform: (id: string) => void): { jobId: string }
  get(id: string): Job | undefined
  /** Runs the jobs whose time has come. Whatever reads the catalog calls this first. */
  settle(): void
}

export function createJobs(clock: { now(): number }): Jobs {
  const jobs = new Map<string, Job>()
  const waiting = new Map<Job, () => Table<JobItem>>()
  return {
    get: (id) => jobs.get(id),
    start(ids, perform) {
      const job = { id: crypto.randomUUID(), createdAt: clock.now(), size: ids.length }
      jobs.set(job.id, job)
      waiting.set(job, () => {
        const items = new Table<JobItem>()
        ids.forEach((entityId, i) => {
          const { itemMetadata } = attempt(i, {}, () => perform(entityId))
          items.add({ ...itemMetadata, id: crypto.randomUUID(), entityId })
        })
        return items
      })
      return { jobId: job.id }
    },
    settle() {
      for (const [job, run] of waiting) {
        if (clock.now() < job.createdAt + JOB_MS) return
        waiting.delete(job)
        job.items = run()
      }
    },
  }
}
