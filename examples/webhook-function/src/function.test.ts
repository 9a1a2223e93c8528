import { apiKeyStrategy, createClient } from '@handcart/core'
import { orderBilling, orderFulfillments, orders } from '@handcart/core/ecom'
import { createSandbox, type Sandbox } from '@handcart/sandbox'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import * as courier from './courier'
import { createFunction } from './function'
import { buyMugs, checkOutMugs } from './shopper'

const merchantOf = ({ apiKey, siteId, fetch }: Sandbox) =>
  createClient({
    auth: apiKeyStrategy({ apiKey, siteId }),
    fetch,
    modules: { orders, orderFulfillments },
  })

async function fulfillmentsOf(site: Sandbox, orderId: string) {
  const listed = await merchantOf(site).orderFulfillments.listFulfillmentsForSingleOrder(orderId)
  return listed.fulfillments
}

async function deploy(catalog: 'v1' | 'v3' = 'v1') {
  const sandbox = await createSandbox({ catalog })
  const { publicKey, appId, appSecret, fetch } = sandbox
  const bookParcel = vi.fn(courier.bookParcel)
  const log = vi.fn()
  /** Each instance has a memory of its own, as on a serverless host without a shared store. */
  const newInstance = () => createFunction({ publicKey, appId, appSecret, fetch, bookParcel, log })
  const handle = newInstance()
  const unsubscribe = sandbox.webhooks.subscribe(handle, { timeoutMs: 30_000 })
  onTestFinished(unsubscribe)
  sandbox.shop.addPlugin('ECOM_SHIPPING_RATES', handle)
  return { sandbox, bookParcel, log, newInstance, unsubscribe }
}

function silenceErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
}

async function retryAfterAMinute({ clock, webhooks }: Sandbox) {
  clock.advance(60_000)
  await webhooks.flush()
}

describe('shipping', () => {
  it.each(['v1', 'v3'] as const)('follows a payment on a %s store', async (catalog) => {
    const { sandbox, bookParcel } = await deploy(catalog)
    const orderId = await buyMugs(sandbox, { address: { country: 'US', postalCode: '94103' } })

    expect(bookParcel.mock.calls).toMatchObject([[{ to: { address: { postalCode: '94103' } } }]])
    expect(await fulfillmentsOf(sandbox, orderId)).toMatchObject([
      { lineItems: [{ quantity: 2 }], trackingInfo: await bookParcel.mock.results[0]?.value },
    ])
    expect(sandbox.shop.orders()[0]?.fulfillmentStatus).toBe('FULFILLED')
    expect(sandbox.webhooks.deliveries.filter(({ state }) => state !== 'delivered')).toEqual([])
  })

  it.each([
    ['offline', 'APPROVED'],
    ['pending', 'PENDING'],
  ] as const)('waits for the money of an order that is %s and %s', async (payment, status) => {
    const { sandbox, bookParcel } = await deploy()
    const orderId = await buyMugs(sandbox, { payment })
    expect([sandbox.shop.orders()[0]?.status, bookParcel.mock.calls]).toEqual([status, []])
    sandbox.shop.payOrder(orderId)
    await sandbox.webhooks.flush()
    expect(await fulfillmentsOf(sandbox, orderId)).toHaveLength(1)
  })

  it('happens once when the events reach many instances at the same moment', async () => {
    const { sandbox, log, newInstance, unsubscribe } = await deploy()
    unsubscribe()
    const statuses: number[] = []
    sandbox.webhooks.subscribe(
      async (request) => {
        const copies = Array.from({ length: 5 }, () => newInstance()(request.clone()))
        statuses.push(...(await Promise.all(copies)).map(({ status }) => status))
        return new Response()
      },
      { timeoutMs: 30_000 },
    )
    const orderId = await buyMugs(sandbox)
    expect(await fulfillmentsOf(sandbox, orderId)).toHaveLength(1)
    expect([log.mock.calls.length, ...new Set(statuses)]).toEqual([1, 200])
  })

  it('happens once when the answer to the fulfillment is lost', async () => {
    silenceErrors()
    const { sandbox, bookParcel } = await deploy()
    sandbox.faults.add({ path: '/create-fulfillment', after: true })
    const orderId = await buyMugs(sandbox)
    await retryAfterAMinute(sandbox)

    const payment = sandbox.webhooks.deliveries.find(({ type }) => type.includes('payment_status'))
    expect(payment?.attempts.map(({ status }) => status)).toEqual([500, 200])
    expect(await fulfillmentsOf(sandbox, orderId)).toHaveLength(1)
    expect(bookParcel).toHaveBeenCalledOnce()
  })

  it('catches up after the courier was down, but not with an order cancelled since', async () => {
    silenceErrors()
    const { sandbox, bookParcel } = await deploy()
    bookParcel.mockRejectedValue(new Error('The courier is down'))
    await buyMugs(sandbox)
    await merchantOf(sandbox).orders.cancelOrder(await buyMugs(sandbox))
    bookParcel.mockReset()
    await retryAfterAMinute(sandbox)

    const statuses = sandbox.shop.orders().map(({ fulfillmentStatus }) => fulfillmentStatus)
    expect(statuses).toEqual(['FULFILLED', 'NOT_FULFILLED'])
    expect(bookParcel).toHaveBeenCalledOnce()
  })

  it('leaves out what the merchant has sent, and what the shopper will pick up', async () => {
    const { sandbox, bookParcel } = await deploy()
    await buyMugs(sandbox, { deliveryCode: 'pickup' })
    const orderId = await buyMugs(sandbox, { payment: 'offline' })
    const id = sandbox.shop.orders()[1]?.lineItems[0]?.id as string
    await merchantOf(sandbox).orderFulfillments.createFulfillment(orderId, {
      lineItems: [{ id, quantity: 1 }],
    })
    sandbox.shop.payOrder(orderId)
    await sandbox.webhooks.flush()
    expect(bookParcel.mock.calls).toMatchObject([
      [{ reference: orderId, lineItems: [{ id, quantity: 1 }] }],
    ])
  })

  it('leaves out a mug that was refunded while the courier was down', async () => {
    silenceErrors()
    const { sandbox, bookParcel } = await deploy()
    bookParcel.mockRejectedValue(new Error('The courier is down'))
    const orderId = await buyMugs(sandbox)
    const billing = merchantOf(sandbox).use(orderBilling)
    const { payments, lineItems } = await billing.getOrderRefundability(orderId)
    await billing.refundPayments(orderId, {
      paymentRefunds: [{ paymentId: payments[0].payment.paymentId, amount: { amount: '18.00' } }],
      refundItems: { lineItems: [{ lineItemId: lineItems[0].lineItemId, quantity: 1 }] },
    })
    bookParcel.mockReset()
    await retryAfterAMinute(sandbox)
    expect(await fulfillmentsOf(sandbox, orderId)).toMatchObject([{ lineItems: [{ quantity: 1 }] }])
  })

  it("goes to the event's own site", async () => {
    const { sandbox, log } = await deploy()
    const second = await sandbox.addSite()
    const orderId = await buyMugs(second)
    expect(await fulfillmentsOf(second, orderId)).toHaveLength(1)
    second.removeApp()
    await sandbox.webhooks.flush()
    expect(log.mock.calls.flat()).toEqual([
      `Installed as ${second.instanceId}`,
      expect.stringContaining('Order 10001 shipped'),
      `Removed as ${second.instanceId}`,
    ])
  })
})

describe("the courier's rate", () => {
  it('shows in the checkout, and is charged', async () => {
    const { sandbox } = await deploy()
    const page = await (await sandbox.fetch(await checkOutMugs(sandbox))).text()
    expect(page.replace(/<[^>]*>/g, '')).toMatch(/Courier 1-2 days\s+\$7\.00/)
    await buyMugs(sandbox, { deliveryCode: 'courier' })
    expect(sandbox.shop.orders()[0]?.priceSummary.shipping.formattedAmount).toBe('$7.00')
  })

  it.each([
    [{ country: 'FR', postalCode: '75001' }, { status: 200 }],
    [{ country: 'US' }, { status: 400, errorCode: 'MISSING_POSTAL_CODE' }],
  ])('is not offered for %j', async (address, call) => {
    const { sandbox } = await deploy()
    await expect(buyMugs(sandbox, { address, deliveryCode: 'courier' })).rejects.toThrow(/deliver/i)
    expect(sandbox.shop.pluginCalls.at(-1)).toMatchObject(call)
  })
})
