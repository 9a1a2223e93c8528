import type { HandcartError } from '../errors/error'
import { receiverError } from './failures'

export type Fields = Record<string, unknown>

export function malformed(problem: string): HandcartError {
  return receiverError('MALFORMED_PAYLOAD', `The token is signed, but its ${problem}`)
}

/** A layer of a token is an object, or the JSON of one. */
export function readLayer(value: unknown, name: string): Fields {
  let layer = value
  if (typeof value === 'string') {
    try {
      layer = JSON.parse(value)
    } catch {
      // The parser's own message quotes the text, which holds shoppers' details.
      throw malformed(`${name} is not JSON`)
    }
  }
  if (typeof layer === 'object' && layer !== null && !Array.isArray(layer)) return layer as Fields
  throw malformed(`${name} is not an object`)
}

export function readOptionalLayer(value: unknown, name: string): Fields | undefined {
  return value == null || value === '' ? undefined : readLayer(value, name)
}
