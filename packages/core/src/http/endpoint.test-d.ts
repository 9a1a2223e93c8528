import { expectTypeOf } from 'vitest'
import type { Service } from './endpoint'

interface Order {
  number: string
}
declare const ecom: Service<{ order: Order }>
const orderId = 'order-1'

expectTypeOf(
  ecom.get('/orders/{orderId}', { params: { orderId }, unwrap: 'order' }),
).resolves.toEqualTypeOf<Order>()
expectTypeOf(ecom.delete('/orders', { unwrap: null })).resolves.toBeVoid()

// @ts-expect-error The path names another parameter.
void ecom.get('/orders/{orderId}', { params: { id: orderId }, unwrap: 'order' })
// @ts-expect-error The second parameter is missing.
void ecom.get('/orders/{orderId}/refunds/{refundId}', { params: { orderId } })
// @ts-expect-error The path needs parameters.
void ecom.get('/orders/{orderId}')
// @ts-expect-error The path has no parameters.
void ecom.get('/orders', { params: { orderId } })
// @ts-expect-error The service has no such envelope.
void ecom.get('/orders/{orderId}', { params: { orderId }, unwrap: 'oder' })
