import type { WebhookTarget } from '../gateway/outbound'
import { type Delivery, type DeliveryAttempt, post, RETRY_WAITS_MS } from './delivery'

const LOG_LIMIT = 1000

export interface Receiver {
  target: WebhookTarget
  timeoutMs: number
  onAttempt?: (attempt: DeliveryAttempt, delivery: Delivery) => void
}

interface Job {
  receiver: Receiver
  delivery: Delivery
  token: Promise<string>
  dueAt: number
}

export interface Outbox {
  readonly deliveries: Delivery[]
  add(receiver: Receiver, about: Pick<Delivery, 'type' | 'entityId'>, token: Job['token']): void
  /** Gives up on everything that waits for this receiver. */
  drop(receiver: Receiver): void
  /** Sends what is due, and resolves when nothing is. */
  flush(): Promise<void>
}

/** Sends deliveries one at a time in the order of their events, so that tests are repeatable. */
export function createOutbox(clock: { now(): number }): Outbox {
  const deliveries: Delivery[] = []
  const jobs = new Set<Job>()
  let running: Promise<void> | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function finish(job: Job, state: Delivery['state']): void {
    jobs.delete(job)
    job.delivery.state = state
    delete job.delivery.nextAttemptAt
  }

  async function attempt(job: Job): Promise<void> {
    const { receiver, delivery } = job
    // A retry counts as made when it was due, so one long jump of the clock plays out the schedule.
    const at = delivery.attempts.length > 0 ? job.dueAt : clock.now()
    // Guess: a retry carries the same token.
    delivery.token ??= await job.token
    const outcome = await post(receiver.target, delivery.token, receiver.timeoutMs)
    const wait = RETRY_WAITS_MS[delivery.attempts.length]
    const made = { at, ...outcome }
    delivery.attempts.push(made)
    // A listener that throws must not stop the deliveries.
    queueMicrotask(() => receiver.onAttempt?.(made, delivery))
    // Guess: only status 200 acknowledges a delivery.
    if (outcome.status === 200) return finish(job, 'delivered')
    if (wait === undefined || !jobs.has(job)) return finish(job, 'failed')
    job.dueAt = at + wait
    delivery.nextAttemptAt = job.dueAt
  }

  function earliest(): Job | undefined {
    let first: Job | undefined
    for (const job of jobs) if (!first || job.dueAt < first.dueAt) first = job
    return first
  }

  async function drain(): Promise<void> {
    clearTimeout(timer)
    // Lets the request that caused the event finish its own work first.
    await Promise.resolve()
    let job = earliest()
    for (; job && job.dueAt <= clock.now(); job = earliest()) await attempt(job)
    running = undefined
    if (!job) return
    timer = setTimeout(flush, job.dueAt - clock.now())
    // A retry that is hours away must not keep a test run or a script alive.
    timer.unref?.()
  }

  function flush(): Promise<void> {
    running ??= drain()
    return running
  }

  return {
    deliveries,
    flush,
    add(receiver, about, token) {
      const dueAt = clock.now()
      const delivery: Delivery = { ...about, state: 'pending', attempts: [], nextAttemptAt: dueAt }
      if (deliveries.push(delivery) > LOG_LIMIT) deliveries.shift()
      jobs.add({ receiver, delivery, token, dueAt })
      void flush()
    },
    drop(receiver) {
      for (const job of jobs) if (job.receiver === receiver) finish(job, 'failed')
    },
  }
}
