/**
 * - `claimed`: the key was free, and is now held for the caller.
 * - `running`: somebody else holds it.
 * - `done`: its handlers have succeeded.
 * - `forgotten`: the store has dropped keys of that age early, so it cannot tell.
 */
export type DeliveryClaim = 'claimed' | 'running' | 'done' | 'forgotten'

/**
 * Remembers which deliveries one receiver has handled. All of its instances share the store.
 *
 * `owner` is unique to one claim. `complete` and `release` do nothing while another owner holds the
 * key, as happens after a claim has lapsed.
 */
export interface DeliveryStore {
  /**
   * Must be atomic. A claim lapses after `ttlMs`, in case the process that holds it dies.
   *
   * @param sentAt - The event's time in epoch milliseconds, for a store that can run out of room.
   */
  claim(
    key: string,
    ttlMs: number,
    owner: string,
    sentAt: number,
  ): DeliveryClaim | Promise<DeliveryClaim>
  /** The handlers succeeded: answer `done` for the next `ttlMs`. */
  complete(key: string, ttlMs: number, owner: string): unknown
  /** A handler failed: free the key, so that the retry runs. */
  release(key: string, owner: string): unknown
}
