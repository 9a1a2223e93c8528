import { usageError } from '../errors/error'
import { cleanText } from '../values/arguments'
import { messageOf, receiverError } from './failures'
import type { UnlistedEvent } from './types/event'

export type EventHandler = (event: UnlistedEvent) => unknown

export const ANY_TYPE = '*'

interface Subscriptions {
  add(types: string | readonly string[], handler: EventHandler): () => void
  /** Throws when there are subscriptions and none is for this type. */
  match(type: string): EventHandler[]
}

/**
 * The end of a dotted type, such as `order_created` or `ProductChanged`, or the name of an official
 * handler. Events about the app itself, such as `AppInstalled`, are whole without a dot.
 */
const PART_OF_A_TYPE = /^([a-z]|Cart|Collection|Inventory|Order|Product|Variants)[^.]*$/

function readType(given: string): string {
  const type = cleanText(given, 'The event type')
  if (!PART_OF_A_TYPE.test(type)) return type
  throw usageError(`"${type}" is not a whole event type, such as wix.ecom.v1.order_created`)
}

export function createSubscriptions(): Subscriptions {
  const all = new Set<{ types: readonly string[]; handler: EventHandler }>()
  return {
    add(typeOrTypes, handler) {
      const types = [typeOrTypes].flat().map(readType)
      if (typeof handler !== 'function') throw usageError('The handler must be a function')
      const subscription = { types, handler }
      all.add(subscription)
      return () => void all.delete(subscription)
    },
    match(type) {
      const handlers: EventHandler[] = []
      for (const { types, handler } of all) {
        if (types.includes(type) || types.includes(ANY_TYPE)) handlers.push(handler)
      }
      if (handlers.length > 0 || all.size === 0) return handlers
      const expected = [...new Set([...all].flatMap(({ types }) => types))].join(', ')
      throw receiverError(
        'UNEXPECTED_EVENT_TYPE',
        `Unexpected event type: ${type}. Expected: ${expected}`,
      )
    },
  }
}

/** Starts every handler, waits for them all, and then throws if any failed. */
export async function runHandlers(handlers: EventHandler[], event: UnlistedEvent): Promise<void> {
  const outcomes = await Promise.allSettled(handlers.map(async (handler) => handler(event)))
  const errors = outcomes.flatMap((each) => (each.status === 'rejected' ? [each.reason] : []))
  if (errors.length === 0) return
  const message = `A handler of ${event.type} failed: ${errors.map(messageOf).join('; ')}`
  const cause = errors.length === 1 ? errors[0] : new AggregateError(errors)
  throw receiverError('HANDLER_FAILED', message, { cause })
}
