import { isHandcartError } from '../errors/error'

export type SerialRunner = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Runs work one piece at a time, in order. */
export function createSerialRunner(): SerialRunner {
  let tail: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = tail.then(work, work)
    tail = result
    return result
  }
}

/** Callers that arrive while work is running share its outcome. */
export function singleFlight<Result>(): (work: () => Promise<Result>) => Promise<Result> {
  let flight: Promise<Result> | undefined
  return function share(work): Promise<Result> {
    const joined = flight
    if (!joined) {
      flight = work().finally(() => {
        flight = undefined
      })
      return flight
    }
    return joined.catch((error: unknown) => {
      if (isHandcartError(error)) throw error
      // Not our error, so the first caller's request may have ended. Workers then cancel its work
      // without running `finally`, so clear the entry and start again.
      if (flight === joined) flight = undefined
      return share(work)
    })
  }
}
