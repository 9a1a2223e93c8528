/** Real time plus whatever has been skipped. Tokens, codes, rate limits and dates all follow it. */
export interface Clock {
  /** Epoch milliseconds. */
  now(): number
  /** Skips ahead. A client's own clock stays where it is. */
  advance(ms: number): void
}

export function createClock(onAdvance: () => void): Clock {
  let skipped = 0
  const now = (): number => Date.now() + skipped
  return {
    now,
    advance(ms) {
      if (typeof ms !== 'number' || ms < 0 || Number.isNaN(new Date(now() + ms).getTime())) {
        throw new TypeError(
          'clock.advance takes milliseconds, 0 or more, that lead to a valid date',
        )
      }
      skipped += ms
      onAdvance()
    },
  }
}
