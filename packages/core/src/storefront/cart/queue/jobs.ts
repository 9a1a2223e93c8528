import type { Engine } from '../state/engine'
import type { Job } from '../state/machine'

export type Enqueue = <Result>(work: Pick<Job, 'edit' | 'task' | 'label'>) => Promise<Result>

/** Runs a cart's jobs one at a time, in order. Returns the function that queues a job. */
export function createJobQueue(engine: Engine, sendNext: () => Promise<void>): Enqueue {
  let running = false

  async function runNext(job: Job): Promise<void> {
    if (!job.task) return sendNext()
    try {
      engine.dispatch({ type: 'started', jobs: [job] })
      engine.settle([[job, undefined, await job.task()]])
    } catch (error) {
      engine.settle([[job, error]])
    }
  }

  async function run(): Promise<void> {
    running = true
    // Wait for a microtask, so that edits made in the same tick can share a request.
    await undefined
    while (engine.machine.jobs[0]) await runNext(engine.machine.jobs[0])
    running = false
  }

  return <Result>(work: Pick<Job, 'edit' | 'task' | 'label'>) => {
    const { jobs, started, ownerChanges } = engine.machine
    let job = jobs.at(-1)
    // If the last job is the same task and has not started, share it and queue no duplicate.
    if (!work.task || work.task !== job?.task || started.includes(job)) {
      const added = { ...work, queuedAt: performance.now(), ownerChanges } as Job
      added.done = new Promise((resolve, reject) => Object.assign(added, { resolve, reject }))
      job = added
      if (!running) run()
      engine.dispatch({ type: 'queued', job })
    }
    return job.done as Promise<Result>
  }
}
