import { expectTypeOf } from 'vitest'
import type { AnyClient } from '../../client/types'
import { type CartState, createCartStore } from './index'

declare const client: AnyClient
const cart = createCartStore(client)

expectTypeOf((await cart.estimate())?.deliveryPriced).toEqualTypeOf<boolean | undefined>()
cart.subscribe((next) => expectTypeOf(next).toEqualTypeOf<CartState>())
// @ts-expect-error A method is named by its code.
cart.setDelivery({ method: 'express' })
