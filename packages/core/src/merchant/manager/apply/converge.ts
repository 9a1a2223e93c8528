import { sleep } from '../../../async/abort'
import { type HandcartError, isHandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { type Failure, ownError, type Place, toFailure } from '../failures'
import type { Progress } from './progress'
import { isStale, type Round } from './round'

/** Until this long after a write, a read that lacks it proves nothing. Live stores have taken over 6 s. */
export const LAG_MS = 15_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 4000
/** How often a key's write may end in each way. Stale ones outlast `LAG_MS`. */
const TRIES = { accepted: 2, unanswered: 5, stale: 10 }
/** With more keys than this to confirm, one of them is watched until the reads have caught up. */
const ONE_READ = 100

type Outcome = keyof typeof TRIES

/** What this run has done about one key. */
export interface History {
  /** Of its last write. */
  outcome?: Outcome
  /** A write has or may have arrived. */
  wasSent: boolean
  /** Wix has accepted every request of a write. */
  wasAccepted: boolean
  hasFollowedUp: boolean
  /** Since the last write, or the start. */
  waitedMs: number
}

export type Verdict<Write> =
  | 'done'
  | 'wait'
  | {
      write: Write
      /** It completes a write that reads already show, so it need not wait for them. */
      isFollowUp?: boolean
      /** Sending it twice does no harm, because it carries a revision. */
      isRepeatable: boolean
      /** What is missing, for the failure if it stays so. */
      place?: Place
    }

export interface Task<Write> {
  /** The keys that are read and then written together. */
  batches(keys: string[], isFirstPass: boolean): string[][]
  /** Reads the store, and gives a function that tells what a key needs. That may throw its failure. */
  check(
    keys: string[],
    isFirstPass: boolean,
  ): Promise<(key: string, history: History) => Verdict<Write>>
  write(writes: Write[]): Promise<void>
  /** Runs after the last batch of a pass, with all that the pass has written. */
  afterWrites?(writes: Write[]): Promise<void>
}

interface Track extends Omit<History, 'waitedMs'> {
  tries: Record<Outcome, number>
  sentAt: number
  /** Until then, reads may not show the last write. */
  quietUntil: number
  error?: HandcartError
}

/** Gives a function that pauses a little longer each time. */
export function createPauses(round: Round): () => Promise<void> {
  let ms = FIRST_PAUSE_MS
  return async () => {
    await sleep(ms, round.signal)
    round.waitedMs += ms
    ms = Math.min(2 * ms, LONGEST_PAUSE_MS)
  }
}

export function notConfirmed(place?: Place): HandcartError {
  const what = place?.field ? `the new ${place.field}` : 'it'
  return ownError(
    'NOT_CONFIRMED',
    `Wix accepted the write, but the store does not show ${what}`,
    place,
  )
}

/**
 * Reads, writes what is missing, and reads again, until the store shows each key's change or the
 * key has failed. No write is repeated blindly.
 */
export async function converge<Write>(
  keys: string[],
  task: Task<Write>,
  round: Round,
  progress: Progress,
): Promise<Map<string, Failure>> {
  const failures = new Map<string, Failure>()
  const open = new Map(
    keys.map((key): [string, Track] => [
      key,
      {
        tries: { accepted: 0, unanswered: 0, stale: 0 },
        wasSent: false,
        wasAccepted: false,
        hasFollowedUp: false,
        sentAt: round.waitedMs,
        quietUntil: 0,
      },
    ]),
  )
  type Due = Exclude<Verdict<Write>, string> & { key: string; track: Track }
  type Judge = Awaited<ReturnType<Task<Write>['check']>>

  function close(key: string, error?: HandcartError): void {
    open.delete(key)
    if (error) failures.set(key, toFailure(error))
    progress([key])
  }

  function decide(key: string, judge: Judge): Due | 'done' | 'wait' | HandcartError {
    const track = open.get(key) as Track
    const isQuiet = round.waitedMs < track.quietUntil
    try {
      const verdict = judge(key, { ...track, waitedMs: round.waitedMs - track.sentAt })
      if (typeof verdict === 'string') return verdict
      if (verdict.isFollowUp && !track.hasFollowedUp) return { ...verdict, key, track }
      if (isQuiet && !(track.outcome === 'unanswered' && verdict.isRepeatable)) return 'wait'
      const isSpent = track.outcome && track.tries[track.outcome] >= TRIES[track.outcome]
      return isSpent ? (track.error ?? notConfirmed(verdict.place)) : { ...verdict, key, track }
    } catch (error) {
      if (!isHandcartError(error)) throw error
      // What looks like someone else's change may be a step of this run's own write.
      return isQuiet ? 'wait' : error
    }
  }

  function record({ key, track, isFollowUp, isRepeatable }: Due): void {
    const error = round.errors.get(key)
    if (error && !isStale(error) && !isInconclusive(error)) {
      close(key, error)
      return
    }
    const outcome = error ? (isStale(error) ? 'stale' : 'unanswered') : 'accepted'
    const mustWait = outcome === 'accepted' || (outcome === 'unanswered' && !isRepeatable)
    if (error || !isFollowUp || track.hasFollowedUp) track.tries[outcome]++
    Object.assign(track, { outcome, error, sentAt: round.waitedMs })
    track.quietUntil = mustWait ? round.waitedMs + LAG_MS : 0
    track.wasSent ||= outcome !== 'stale'
    track.wasAccepted ||= !error
    track.hasFollowedUp ||= !!isFollowUp && outcome !== 'stale'
  }

  /** Resolves to whether Wix accepted a write, which is then worth looking for at once. */
  async function pass(isFirst: boolean): Promise<boolean> {
    const last = [...open.keys()].slice(-1)
    if (
      !isFirst &&
      open.size > ONE_READ &&
      decide(`${last[0]}`, await task.check(last, false)) === 'wait'
    )
      return false
    const written: Due[] = []
    for (const batch of task.batches([...open.keys()], isFirst)) {
      const judge = await task.check(batch, isFirst)
      const due: Due[] = []
      for (const key of batch) {
        const decision = decide(key, judge)
        if (decision === 'done') close(key)
        else if (isHandcartError(decision)) close(key, decision)
        else if (decision !== 'wait') due.push(decision)
      }
      for (const { key } of due) round.errors.delete(key)
      if (due.length) await task.write(due.map(({ write }) => write))
      written.push(...due)
    }
    await task.afterWrites?.(written.map(({ write }) => write))
    for (const each of written) record(each)
    return written.some(({ key }) => !round.errors.has(key))
  }

  const pause = createPauses(round)
  for (let isFirst = true; open.size; isFirst = false) {
    if (!(await pass(isFirst)) && open.size) await pause()
  }
  return failures
}
