import fc from 'fast-check'
import { expect, it } from 'vitest'
import { toReceipt } from '../index'

const DIGITS = { USD: 2, JPY: 0, KWD: 3 }
const add = (numbers) => numbers.reduce((sum, each) => sum + each, 0)
const minor = (max) => fc.integer({ min: 0, max })

/** What happened, in minor units. */
const purchases = fc.record({
  currency: fc.constantFrom(...Object.keys(DIGITS)),
  lines: fc.array(fc.tuple(minor(99_999), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 4,
  }),
  percents: fc.record({
    coupon: minor(50),
    rule: minor(50),
    tax: minor(25),
    gift: minor(100),
    paid: minor(100),
    refund: minor(100),
  }),
  delivery: minor(2000),
  fee: minor(500),
  taxIncluded: fc.boolean(),
  isPaid: fc.boolean(),
  // Ways in which Wix may write the same purchase.
  totalIsAfterGiftCard: fc.boolean(),
  summaryIsNet: fc.boolean(),
  onlyBalance: fc.boolean(),
})

function place({ currency, lines, percents, delivery, fee, taxIncluded, isPaid, ...form }) {
  const share = (amount, percent) => Math.floor((amount * percent) / 100)
  // Without trailing zeros, as Wix often writes them.
  const price = (units) => ({ amount: String(units / 10 ** DIGITS[currency]) })
  const subtotal = add(lines.map(([unit, quantity]) => unit * quantity))
  const [coupon, rule] = [share(subtotal, percents.coupon), share(subtotal, percents.rule)]
  const tax = share(subtotal - coupon - rule, percents.tax)
  const total = subtotal - coupon - rule + delivery + fee + (taxIncluded ? 0 : tax)
  const giftCard = share(total, percents.gift)
  const paid = isPaid ? total - giftCard : share(total - giftCard, percents.paid)
  const refunded = isPaid && !form.onlyBalance ? share(paid, percents.refund / 2) : 0
  const due = total - giftCard - paid
  const order = {
    id: 'order',
    status: 'APPROVED',
    paymentStatus: refunded ? 'PARTIALLY_REFUNDED' : due ? 'PARTIALLY_PAID' : 'PAID',
    currency,
    taxIncludedInPrices: taxIncluded,
    lineItems: lines.map(([unit, quantity], id) => ({ id: `${id}`, quantity, price: price(unit) })),
    appliedDiscounts: [
      { coupon: { code: 'C', amount: price(coupon) } },
      { discountRule: { name: { original: 'R' }, amount: price(rule) } },
    ],
    additionalFees: [{ price: price(fee) }],
    shippingInfo: { cost: { price: price(delivery) } },
    priceSummary: {
      subtotal: price(taxIncluded && form.summaryIsNet ? subtotal - tax : subtotal),
      tax: price(tax),
      total: price(form.totalIsAfterGiftCard ? total - giftCard : total),
      totalWithGiftCard: price(total - giftCard),
      totalWithoutGiftCard: price(total),
    },
    balanceSummary: {
      balance: price(due),
      ...(!form.onlyBalance && { paid: price(giftCard + paid), refunded: price(refunded) }),
    },
  }
  const discount = coupon + rule
  return {
    order,
    price,
    truth: {
      subtotal,
      discount,
      delivery,
      additionalFees: fee,
      tax,
      total,
      giftCard,
      paid,
      refunded,
      due,
    },
  }
}

const units = ({ amount, currency }) => {
  expect(amount.split('.')[1]?.length ?? 0).toBe(DIGITS[currency])
  return Number(amount.replace('.', ''))
}

function inUnits({ discounts, taxIncluded, ...rows }) {
  return Object.fromEntries(Object.entries(rows).map(([name, money]) => [name, units(money)]))
}

it('gives back what happened, however Wix writes it', () => {
  fc.assert(
    fc.property(purchases, (purchase) => {
      const { order, truth } = place(purchase)
      const { totals } = toReceipt(order)
      expect([inUnits(totals), totals.taxIncluded]).toEqual([truth, purchase.taxIncluded])
    }),
    { numRuns: 300 },
  )
})

it("adds up to Wix's total, also where the order does not explain it", () => {
  fc.assert(
    fc.property(purchases, minor(200_000), (purchase, total) => {
      const { order, price } = place(purchase)
      order.priceSummary = { tax: order.priceSummary.tax, total: price(total) }
      const { lines, totals } = toReceipt(order)
      const rows = inUnits(totals)
      expect(Object.values(rows).filter((row) => row < 0)).toEqual([])
      expect(add(lines.map((line) => units(line.total)))).toBe(rows.subtotal)
      expect(add(totals.discounts.map(({ amount }) => units(amount)))).toBe(rows.discount)
      const tax = totals.taxIncluded ? 0 : rows.tax
      expect(rows.subtotal - rows.discount + rows.delivery + rows.additionalFees + tax).toBe(total)
      expect(rows.due).toBe(Math.max(0, total - rows.paid))
    }),
    { numRuns: 300 },
  )
})

const paid = {
  id: 'o',
  status: 'APPROVED',
  paymentStatus: 'PAID',
  lineItems: [{ id: 'l', quantity: 1 }],
}
const fulfilled = { fulfillmentStatus: 'FULFILLED' }

it.each([
  ['declined', { status: 'REJECTED', paymentStatus: 'DECLINED' }],
  ['pending', { paymentStatus: 'PENDING_MERCHANT' }],
  ['unpaid', { paymentStatus: 'PARTIALLY_PAID', ...fulfilled }],
  ['refunded', { status: 'CANCELED', paymentStatus: 'FULLY_REFUNDED' }],
  ['pickedUp', { shippingInfo: { logistics: { pickupDetails: {} } }, ...fulfilled }],
  [
    'paid',
    { lineItems: [{ id: 'l', quantity: 1, itemType: { preset: 'DIGITAL' } }], ...fulfilled },
  ],
])('is %s for %j', (status, changes) => {
  expect(toReceipt({ ...paid, ...changes }).status).toBe(status)
})

it('hands over only web links', () => {
  const link = 'javascript:void 0'
  const { lines, shipments } = toReceipt(
    { ...paid, lineItems: [{ id: 'l', quantity: 1, digitalFile: { link } }] },
    [{ id: 'f', lineItems: [{ id: 'l' }], trackingInfo: { trackingLink: link } }],
  )
  expect([lines[0].download, shipments[0].trackingUrl]).toEqual([undefined, undefined])
})

it.each(['DIGITAL', 'GIFT_CARD', 'SERVICE'])('ships no line of the type %s', (preset) => {
  const other = { id: 'other', quantity: 1, itemType: { preset } }
  const mug = { id: 'mug', quantity: 2, itemType: { preset: 'PHYSICAL' } }
  const handedOver = { id: 'f1', lineItems: [{ id: 'other', quantity: 1 }] }
  const parcel = (quantity) => ({ id: 'f2', lineItems: [{ id: 'mug', quantity }] })
  const mixed = { ...paid, lineItems: [other, mug], fulfillmentStatus: 'PARTIALLY_FULFILLED' }
  const receipts = [
    toReceipt({ ...paid, lineItems: [other], ...fulfilled }, [handedOver]),
    toReceipt(mixed, [handedOver]),
    toReceipt(mixed, [handedOver, parcel(1)]),
    toReceipt(mixed, [parcel(2)]),
  ]
  expect(receipts.map(({ status, shipments }) => [status, shipments.length])).toEqual([
    ['paid', 0],
    ['paid', 0],
    ['partlyShipped', 1],
    ['shipped', 1],
  ])
})
