import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { onPageEvents } from '../reading/page'
import type { Engine } from '../state/engine'
import type { Job } from '../state/machine'

const DEFAULT_RETRY_FOR_MS = 30_000
const FIRST_PAUSE_MS = 250
/** Pauses double up to 2 seconds. After about a minute of failures they are 15 seconds long. */
const longestPause = (outages: number): number => (outages < 32 ? 2000 : 15_000)
/** How long `checkout`, `refresh` and `estimate` wait behind edits that cannot be sent. */
const TASK_PATIENCE_MS = 10_000

function pause(ms: number, wakeOn: string[]): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms)
    const stopListening = onPageEvents(wakeOn, wake)
    function wake(): void {
      clearTimeout(timer)
      stopListening()
      resolve()
    }
  })
}

/**
 * Waits before an edit is tried again. Resolves to false at once if it should be given up.
 * @param reached True if Wix has answered another request during the attempt that failed.
 */
export async function backOff(
  engine: Engine,
  job: Job,
  failure: HandcartError,
  reached: boolean,
): Promise<boolean> {
  const { onPage, machine } = engine
  const { outages, jobs } = machine
  const limit = engine.retryForMs ?? (onPage ? DEFAULT_RETRY_FOR_MS : 0)
  const ms = Math.max(
    Math.min(FIRST_PAUSE_MS * 2 ** outages, longestPause(outages)),
    failure?.retryAfterMs ?? 0,
  )
  const offline = onPage && !reached && !failure?.status
  const stalledMs = offline ? 0 : ms
  if (!isInconclusive(failure) || machine.stalledMs - job.stalledMs + stalledMs >= limit)
    return false

  const isOverdue = ({ task, label, queuedAt }: Job): unknown =>
    onPage && task && label !== 'background' && performance.now() - queuedAt + ms > TASK_PATIENCE_MS
  engine.settle(
    jobs.filter(isOverdue).map((task) => [task, failure]),
    { type: 'backedOff', stalledMs },
  )
  await pause(ms, offline ? ['online', 'focus'] : [])
  return true
}
