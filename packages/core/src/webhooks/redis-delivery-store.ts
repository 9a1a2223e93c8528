import { withinTime } from '../async/abort'
import { usageError } from '../errors/error'
import { refuseUnknown, wholeNumber } from '../values/arguments'
import type { DeliveryClaim, DeliveryStore } from './delivery-store'

/** Sends one command, such as `['GET', 'key']`, with your Redis client, and resolves to the reply. */
export type RedisCommand = (command: [name: string, ...args: string[]]) => Promise<unknown>

export interface RedisDeliveryStoreOptions {
  /**
   * Names this receiver, such as `'shipping:'`, and goes before each key. Its instances share the
   * name, and a receiver with other handlers has another.
   */
  prefix: string
  /** The limit for each command, as clients queue them while Redis is down. Default 1000. */
  timeoutMs?: number
}

// A key holds `done`, or `running:` and the claim's owner. Each script is one atomic step, and takes
// that claim as ARGV[1] and a time to live as ARGV[2].
const CLAIM = `
  local held = redis.call('GET', KEYS[1])
  if held then return held == 'done' and 'done' or 'running' end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 'claimed'`
const COMPLETE = `
  local held = redis.call('GET', KEYS[1])
  if not held or held == ARGV[1] then redis.call('SET', KEYS[1], 'done', 'PX', ARGV[2]) end`
const RELEASE = `
  if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`

/**
 * A delivery store on Redis, for an app with several instances. Claims lapse by Redis's clock alone.
 *
 * @example
 * const store = redisDeliveryStore((command) => redis.sendCommand(command), { prefix: 'shipping:' })
 * const webhooks = createWebhooks({ publicKey, store })
 */
export function redisDeliveryStore(
  send: RedisCommand,
  options: RedisDeliveryStoreOptions,
): DeliveryStore {
  if (typeof send !== 'function') {
    throw usageError(
      'redisDeliveryStore takes a function, such as (command) => redis.sendCommand(command)',
    )
  }
  refuseUnknown(options, { prefix: true, timeoutMs: true })
  const prefix = options?.prefix
  if (typeof prefix !== 'string' || !prefix.trim()) {
    throw usageError(
      "redisDeliveryStore needs a prefix that names this receiver, such as { prefix: 'shipping:' }. " +
        "Receivers with one prefix skip each other's events",
    )
  }
  const timeoutMs = wholeNumber(options.timeoutMs ?? 1000, 'timeoutMs', 1, 60_000)

  async function run(script: string, key: string, owner: string, ttlMs = 0): Promise<unknown> {
    const sent = send(['EVAL', script, '1', prefix + key, `running:${owner}`, String(ttlMs)])
    return withinTime(Promise.resolve(sent), timeoutMs, 'No answer from Redis')
  }

  return {
    async claim(key, ttlMs, owner) {
      try {
        return String(await run(CLAIM, key, owner, ttlMs)) as DeliveryClaim
      } catch (error) {
        // The claim may yet arrive, and would then hold up the retry until it lapsed.
        run(RELEASE, key, owner).catch(() => {})
        throw error
      }
    },
    complete: (key, ttlMs, owner) => run(COMPLETE, key, owner, ttlMs),
    release: (key, owner) => run(RELEASE, key, owner),
  }
}
