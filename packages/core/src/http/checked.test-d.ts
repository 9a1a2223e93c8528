import { it } from 'vitest'
import { checked } from './checked'

declare const methods: {
  get(id: string): Promise<void>
  ship(id: string, options?: { lines: { id: string; quantity?: number }[] }): Promise<void>
}

it('takes only shapes that match the types', () => {
  checked(methods, { ship: [true, { lines: { id: true, quantity: true } }] })
  // @ts-expect-error a method that takes an object is left out
  checked(methods, {})
  // @ts-expect-error an argument is left out
  checked(methods, { ship: [true] })
  // @ts-expect-error a field is left out
  checked(methods, { ship: [true, { lines: { id: true } }] })
  // @ts-expect-error the type has no such field
  checked(methods, { ship: [true, { lines: { id: true, quantity: true, qty: true } }] })
  // @ts-expect-error an object needs a shape
  checked(methods, { ship: [true, { lines: true }] })
})
