import { isHandcartError } from '../../../errors/error'
import type { Engine, Work } from '../state/engine'
import type { Job } from '../state/machine'

export type Enqueue = <Result>(work: Work) => Promise<Result>

/** The two things that the queue needs done. Either may change the queue. */
export interface JobSteps {
  /** Deals with the edits at the head of the queue, or waits for a while. It never rejects. */
  sendNext(): Promise<void>
  /** Runs before a task, and may put edits ahead of it. */
  prepare(task: Job): Promise<void>
}

/** Returns a function that runs a cart's jobs one at a time, in order, until none is left. */
export function createJobRunner(engine: Engine, { sendNext, prepare }: JobSteps): () => void {
  let running = false

  /** They share its timeout. One after another, each would add its own to the shopper's wait. */
  function tasksBehind(job: Job): Job[] {
    const [first, ...rest] = engine.machine.jobs
    const nextEdit = rest.findIndex(({ edit }) => edit)
    return first === job ? rest.slice(0, nextEdit < 0 ? undefined : nextEdit) : []
  }

  async function runTask(job: Job): Promise<void> {
    try {
      await prepare(job)
      if (engine.machine.jobs[0] !== job) return
      engine.dispatch({ type: 'started', jobs: [job] })
      engine.settle([[job, undefined, await job.task?.()]])
    } catch (error) {
      const timedOut = isHandcartError(error) && error.kind === 'timeout'
      engine.settle([job, ...(timedOut ? tasksBehind(job) : [])].map((each) => [each, error]))
    }
  }

  return async () => {
    if (running) return
    running = true
    // Wait for a microtask, so that edits made in the same tick can share a request.
    await undefined
    for (let job = engine.machine.jobs[0]; job; job = engine.machine.jobs[0]) {
      await (job.edit ? sendNext() : runTask(job))
    }
    running = false
  }
}

export function enqueueOn(engine: Engine): Enqueue {
  return <Result>(work: Work) => {
    const { jobs, started } = engine.machine
    let job = jobs.at(-1)
    // If the last job is the same task and has not started, share it and queue no duplicate.
    if (!work.task || work.task !== job?.task || started.includes(job)) {
      job = engine.newJob(work)
      engine.dispatch({ type: 'queued', job })
    }
    return job.done as Promise<Result>
  }
}
