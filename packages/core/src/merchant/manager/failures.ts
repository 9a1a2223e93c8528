import { HandcartError } from '../../errors/error'
import type { ProductFailure } from './plan-types'

/** Where a value is in a draft or in options. */
export type Path = (string | number)[]

/** A failure without the handle or SKU that it belongs to. */
export type Failure = Omit<ProductFailure, 'handle'>

export type Place = Pick<Failure, 'field' | 'variant' | 'path' | 'problem'>

/** A failure that the manager finds itself. */
export function ownError(code: string, message: string, place?: Place): HandcartError {
  return new HandcartError('usage', message, { code, details: place && { place } })
}

export function invalidInput(
  message: string,
  path?: Path,
  variant?: Failure['variant'],
): HandcartError {
  return ownError(
    'INVALID_INPUT',
    message,
    path && { field: fieldAt(path), path, ...(variant && { variant }) },
  )
}

/** @param problem - Worded to follow the value's name. */
export function invalidValue(path: Path, problem: string): HandcartError {
  const name = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')
  const place = path.length ? { field: fieldAt(path), path, problem } : undefined
  return ownError('INVALID_INPUT', `${name.slice(1) || 'Each entry'} ${problem}`, place)
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'empty'
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}

/** The store holds neither what the plan found nor what it is to write. */
export function conflict(name: string, from: unknown, held: unknown, place?: Place): HandcartError {
  return changedSince(
    `${name} was ${show(from)} when the plan was made, and is ${show(held)} now`,
    place,
  )
}

export function changedSince(message: string, place?: Place): HandcartError {
  return ownError('CONFLICT', message, place)
}

function fieldAt([first, , inner]: Path): Failure['field'] {
  return (first === 'variants' && inner && inner !== 'choices' ? inner : first) as Failure['field']
}

export function toFailure({ code, kind, message, details }: HandcartError): Failure {
  return { code: code ?? kind.toUpperCase(), message, ...(details?.place as Place | undefined) }
}
