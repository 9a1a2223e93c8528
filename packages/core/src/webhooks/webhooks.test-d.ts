import { createServer } from 'node:http'
import { expectTypeOf, it } from 'vitest'
import type { Order } from '../ecom'
import {
  type ServicePluginCall,
  ServicePluginError,
  type ServicePlugins,
  toNodeHandler,
  type Webhooks,
} from './index'
import { EVENT_KINDS } from './test/event-kinds'

declare const webhooks: Webhooks
declare const plugins: ServicePlugins

it('types an event by its name', () => {
  expectTypeOf(EVENT_KINDS['wix.ecom.v1.order_payment_status_updated']).toEqualTypeOf<'action'>()
  webhooks.on('wix.ecom.v1.order_created', ({ entity }) =>
    expectTypeOf(entity).toEqualTypeOf<Order>(),
  )
  webhooks.on(['wix.ecom.v1.order_approved', 'wix.ecom.v1.order_canceled'], ({ data }) =>
    expectTypeOf(data.order).toEqualTypeOf<Order>(),
  )
  webhooks.onAny((event) => {
    if (event.type === 'wix.ecom.v1.order_updated')
      expectTypeOf(event.entity).toEqualTypeOf<Order>()
  })
  webhooks.on('AppInstalled', ({ data }) => expectTypeOf(data.appId).toBeString())
  // @ts-expect-error A misspelt name.
  webhooks.on('wix.ecom.v1.order_create', () => {})
})

it('takes an unlisted event when its payload is stated', () => {
  webhooks.on<{ name: string }>('wix.contacts.v4.contact_created', (event) => {
    if (event.kind === 'created') expectTypeOf(event.entity.name).toBeString()
  })
})

it('types plugins', () => {
  plugins.provide('ECOM_SHIPPING_RATES', {
    getShippingRates: ({ request }) => {
      expectTypeOf(request.shippingDestination?.country).toEqualTypeOf<string | undefined>()
      return { shippingRates: [] }
    },
  })
  plugins.provide('GIFT_CARDS_PROVIDER', {
    getBalance: ({ request }: ServicePluginCall<{ code: string }>) => ({ code: request.code }),
  })
  // @ts-expect-error The result lacks its rates.
  plugins.provide('ECOM_SHIPPING_RATES', { getShippingRates: () => ({}) })
  // @ts-expect-error No such method.
  plugins.provide('ECOM_INVENTORY', { decrement: () => ({}) })
  // @ts-expect-error No plugin declares it.
  new ServicePluginError('OUT_OF_CHEESE')
})

it("fits Node's server", () => {
  createServer(toNodeHandler(webhooks.handle))
})
