import { expect } from 'vitest'
import { LINE_SHARES, lineId, NEW_YORK } from './cart-scenarios'

const WEB = { channelType: 'WEB' }
const destination = { address: NEW_YORK, contactDetails: { firstName: 'Ada' } }

/** V2 does not price a cart that has been bought. */
const totalsOfStep = (step) =>
  new RegExp(
    `^\\.${step}\\.(priceSummary|pay(Now|Later)|taxSummary|shippingInfo\\.(?!shippingDestination)|lineItems\\.\\d\\.(discount|totalPrice|taxDetails))`,
  )

/** As the cart's scenarios, for the calls that only `keepCartV1` has. A `yield` gives the result. */
export const checkoutScenarios = {
  'from an empty cart to a paid order': {
    except: totalsOfStep(4),
    *steps({ cart, add, item, checkout, pay }) {
      yield add(item('canvas-tote', 2))
      const { checkoutId } = yield cart.createCheckoutFromCurrentCart({
        ...WEB,
        email: 'ada@example.com',
        shippingAddress: NEW_YORK,
        selectedShippingOption: { code: 'express' },
      })
      yield checkout.getCheckout(checkoutId)
      yield pay(checkoutId)
      yield checkout.getCheckout(checkoutId)
      yield cart.getCurrentCart()
      yield checkout.addToCheckout(checkoutId, { lineItems: [item('stoneware-mug')] })
    },
    check([, , shown, order, bought, gone]) {
      expect(order.priceSummary.total.amount).toBe(shown.priceSummary.total.amount)
      expect([bought.completed, gone.code]).toEqual([true, 'OWNED_CART_NOT_FOUND'])
    },
  },
  'buy now, beside the current cart': {
    except: LINE_SHARES,
    *steps({ cart, add, item, checkout, pay }) {
      yield add(item('stoneware-mug'))
      const { _id } = yield checkout.createCheckout({
        ...WEB,
        lineItems: [item('canvas-tote', 9), item('unknown'), item('cast-iron-skillet')],
        couponCode: 'SAVE10',
        giftCardCode: 'GIFT-0001',
        checkoutInfo: { buyerNote: 'Ring', shippingInfo: { shippingDestination: destination } },
      })
      const { checkoutUrl } = yield checkout.getCheckoutUrl(_id)
      expect(checkoutUrl).toMatch(/\/sandbox\/checkout\//)
      yield pay(_id)
      yield cart.getCurrentCart()
    },
    check(results) {
      expect(results[1].lineItems).toMatchObject([{ quantity: 5 }])
      expect(results.at(-1).lineItems).toHaveLength(1)
    },
  },
  'checkouts that cannot be made or found': {
    *steps({ item, checkout }) {
      const lineItems = [item('stoneware-mug')]
      yield checkout.createCheckout({ ...WEB, lineItems: [item('unknown')] })
      yield checkout.createCheckout({ ...WEB, lineItems, couponCode: 'EXPIRED' })
      yield checkout.createCheckout({ ...WEB, lineItems, giftCardCode: 'GIFT-9999' })
      yield checkout.getCheckout(lineId(9))
    },
  },
  "a shop's own checkout page": {
    except: LINE_SHARES,
    *steps({ item, checkout }) {
      const { _id } = yield checkout.createCheckout({ ...WEB, lineItems: [item('canvas-tote')] })
      yield checkout.addToCheckout(_id, { lineItems: [item('stoneware-mug', 2)] })
      yield checkout.updateLineItemsQuantity(_id, [{ id: lineId(1), quantity: 9 }])
      yield checkout.removeLineItems(_id, [lineId(2)])
      const { shippingInfo } = yield checkout.updateCheckout(
        _id,
        {
          buyerInfo: { email: 'ada@example.com' },
          billingInfo: destination,
          shippingInfo: { shippingDestination: destination },
        },
        { couponCode: 'FIVEOFF', giftCardCode: 'GIFT-0001' },
      )
      const [, express] = shippingInfo.carrierServiceOptions[0].shippingOptions
      yield checkout.updateCheckout(_id, {
        shippingInfo: { selectedCarrierServiceOption: express },
      })
      yield checkout.removeCoupon(_id)
      yield checkout.removeGiftCard(_id)
      const { orderId } = yield checkout.createOrder(_id)
      expect(orderId).toEqual(expect.any(String))
      yield checkout.createOrder(_id)
    },
  },
  'a cart by its id': {
    except: LINE_SHARES,
    *steps({ cart, item, byId, pay }) {
      yield byId.createCart({ lineItems: [item('unknown')] })
      const { _id } = yield byId.createCart({ lineItems: [item('canvas-tote', 9)] })
      yield byId.addToCart(_id, { lineItems: [item('stoneware-mug')] })
      yield byId.updateLineItemsQuantity(_id, [{ id: lineId(1), quantity: 2 }])
      yield byId.updateCart(_id, { cartInfo: { buyerNote: 'Ring' }, couponCode: 'SAVE10' })
      yield byId.estimateTotals(_id, { shippingAddress: NEW_YORK })
      yield byId.removeCoupon(_id)
      yield byId.removeLineItems(_id, [lineId(2)])
      yield byId.getCart(_id)
      yield cart.getCurrentCart()
      const { checkoutId } = yield byId.createCheckout(_id, WEB)
      yield pay(checkoutId)
      yield byId.getCart(_id)
    },
  },
  "a checkout made of a cart's own lines, and the cart deleted by its id": {
    *steps({ add, item, checkout, byId }) {
      const { cart } = yield add(item('stoneware-mug', 2))
      yield checkout.createCheckout({ ...WEB, lineItems: cart.lineItems })
      yield byId.deleteCart(cart._id)
      yield byId.getCart(cart._id)
    },
  },
}
