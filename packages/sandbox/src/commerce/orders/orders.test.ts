import { describe, expect, it } from 'vitest'
import { openShop, violatedField } from '../../../test/commerce'

const search = (caller, search = {}) => caller.post('/ecom/v1/orders/search', { search })
const numbers = ({ orders }) => orders.map(({ number }) => Number(number) - 10_000)

describe('who may read an order', () => {
  it('is its member and the merchant', async () => {
    const { sandbox, visitor, newVisitor, merchant, stranger, signIn, buy, item } = await openShop()
    await sandbox.members.add({ email: 'other@example.com', password: 'sandbox-password' })
    const owner = await signIn(await newVisitor())
    const other = await signIn(await newVisitor(), { email: 'other@example.com' })
    const path = `/ecom/v1/orders/${await buy(owner, item('stoneware-mug'))}`
    await buy(other, item('stoneware-mug'))

    const answers = await Promise.all(
      [owner, merchant, other, visitor, stranger].map((each) => each.get(path)),
    )
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 404, 401])
    expect(answers[0].order.buyerInfo.email).toBe('shopper@example.com')
    expect(numbers(await search(owner))).toEqual([1])
    expect(numbers(await search(merchant))).toEqual([2, 1])
    expect(numbers(await search(other, { filter: { number: 10_001 } }))).toEqual([])
  })

  it('includes the guest who placed it only with guestsReadOrders', async () => {
    const { sandbox, visitor, newVisitor, buy, item } = await openShop({ guestsReadOrders: false })
    const path = `/ecom/v1/orders/${await buy(visitor, item('stoneware-mug'))}`
    expect([(await visitor.get(path)).status, (await search(visitor)).status]).toEqual([403, 403])
    sandbox.configure({ guestsReadOrders: true })
    expect((await visitor.get(path)).status).toBe(200)
    expect((await (await newVisitor()).get(path)).status).toBe(404)
  })
})

describe('searching orders', () => {
  /** Order n holds n mugs, and is placed n hours in. */
  async function withOrders(count) {
    const shop = await openShop()
    const place = async (quantity) => {
      shop.sandbox.clock.advance(3_600_000)
      await shop.buy(await shop.newVisitor(), shop.item('stoneware-mug', quantity))
    }
    for (let quantity = 1; quantity <= count; quantity++) await place(quantity)
    return { ...shop, place }
  }

  it('filters and sorts, amounts and numbers by value', async () => {
    const { sandbox, merchant } = await withOrders(6)
    const found = async (query) => numbers(await search(merchant, query))
    const [, second] = sandbox.shop.orders()
    expect(await found({ filter: { createdDate: { $lte: second.createdDate } } })).toEqual([2, 1])
    expect(await found({ filter: { paymentStatus: { $in: ['NOT_PAID'] } } })).toEqual([])
    expect(
      await found({
        filter: { paymentStatus: 'PAID', 'priceSummary.total.amount': { $gt: 80 } },
        sort: [{ fieldName: 'priceSummary.total.amount', order: 'ASC' }],
      }),
    ).toEqual([4, 5, 6])
  })

  it('pages by a cursor that keeps the filter, and repeats nothing after a new order', async () => {
    const { merchant, place } = await withOrders(5)
    const filter = { number: { $ne: 10_002 } }
    const first = await search(merchant, { filter, cursorPaging: { limit: 2 } })
    expect([numbers(first), first.metadata.hasNext]).toEqual([[5, 4], true])
    await place(6)
    const cursorPaging = { limit: 2, cursor: first.metadata.cursors.next }
    const second = await search(merchant, { cursorPaging })
    expect([numbers(second), second.metadata.hasNext]).toEqual([[3, 1], false])
  })

  it('refuses a page above 100, a made-up cursor and an unknown field', async () => {
    const { merchant } = await withOrders(1)
    expect(violatedField(await search(merchant, { cursorPaging: { limit: 101 } }))).toMatch(
      /limit$/,
    )
    expect((await search(merchant, { cursorPaging: { cursor: 'made-up' } })).status).toBe(400)
    expect((await search(merchant, { filter: { colour: 'red' } })).status).toBe(400)
  })
})
