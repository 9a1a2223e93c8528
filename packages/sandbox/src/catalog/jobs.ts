import { Table } from '../query/table'
import { attempt, type BulkResult } from './bulk'
import type { Lag } from './lag'

/** Guess: a job takes 200 ms, whatever its size. */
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
  /** Leaves other work until the clock reaches `at`. */
  later(at: number, run: () => void): void
  /** Runs the jobs whose time has come. Whatever reads the catalog calls this first. */
  settle(): void
}

export function createJobs(clock: { now(): number }, lag: Lag): Jobs {
  const jobs = new Map<string, Job>()
  const waiting = new Set<{ at: number; run: () => void }>()
  return {
    get: (id) => jobs.get(id),
    start(ids, perform) {
      const job: Job = { id: crypto.randomUUID(), createdAt: clock.now(), size: ids.length }
      jobs.set(job.id, job)
      const at = job.createdAt + JOB_MS
      function work(): void {
        job.items = new Table<JobItem>()
        for (const [i, entityId] of ids.entries()) {
          const { itemMetadata } = attempt(i, {}, () => perform(entityId))
          job.items.add({ ...itemMetadata, id: crypto.randomUUID(), entityId })
        }
      }
      waiting.add({ at, run: () => lag.behind(work, at) })
      return { jobId: job.id }
    },
    later: (at, run) => void waiting.add({ at, run }),
    settle() {
      const now = clock.now()
      for (const task of waiting) {
        if (now < task.at) continue
        waiting.delete(task)
        task.run()
      }
    },
  }
}
