// React Native's AbortController has no `reason`, and its AbortSignal no `any`, `timeout` or
// `throwIfAborted`. Core uses these helpers in their place.
import { HandcartError } from '../errors/error'

/** Throws the signal's reason, or an `AbortError` where signals have none. */
export function throwIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw abortReason(signal)
}

function abortReason({ reason }: AbortSignal): unknown {
  return reason ?? Object.assign(new Error('The call was aborted'), { name: 'AbortError' })
}

type AbortListener = (reason: unknown) => void
const listenersBySignal = /* @__PURE__ */ new WeakMap<AbortSignal, Set<AbortListener>>()

/**
 * Calls `listener` when the signal aborts, or now if it has. Returns a function that stops this.
 * All callers share one event listener, as Node warns of a leak past ten.
 */
export function onAbort(signal: AbortSignal | undefined, listener: AbortListener): () => void {
  if (signal?.aborted) listener(abortReason(signal))
  if (!signal || signal.aborted) return () => {}
  const listeners = listenersBySignal.get(signal) ?? new Set()
  if (!listeners.size) signal.addEventListener('abort', tellListeners)
  listenersBySignal.set(signal, listeners.add(listener))
  return () => {
    listeners.delete(listener)
    if (!listeners.size) signal.removeEventListener('abort', tellListeners)
  }
}

function tellListeners(this: AbortSignal): void {
  for (const listener of listenersBySignal.get(this) ?? []) listener(abortReason(this))
}

/** Stops waiting for `work` when the signal aborts. The work goes on, as others may share it. */
export function untilAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(onAbort(signal, reject))
  })
}

/** Stops waiting for `work` after `ms`, with a `timeout` error. The work goes on. */
export function withinTime<Result>(
  work: Promise<Result>,
  ms: number,
  problem = 'No answer',
): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(() => reject(new HandcartError('timeout', `${problem} within ${ms} ms`)), ms)
    work.then(resolve, reject)
  }).finally(() => clearTimeout(timer))
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>
  const elapsed = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, ms)
  })
  return untilAborted(elapsed, signal).finally(() => clearTimeout(timer))
}
