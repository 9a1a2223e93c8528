import { Price, useCart, useCartTotals, useCheckout } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Button } from '../ui/button'
import { Fold } from '../ui/fold'
import { CartTotalsList } from '../ui/totals'
import { CartAlerts } from './cart-notices'
import { CodeForm } from './code-form'
import { DeliveryChoice } from './delivery-choice'

export function CartSummary(): ReactElement {
  const cart = useCart()
  const [giftCardOpen, setGiftCardOpen] = useState(!!cart.giftCard)
  const [deliveryOpen, setDeliveryOpen] = useState(!!cart.delivery?.address)
  const { data: totals, isPlaceholderData, isPending } = useCartTotals()
  const { checkout, pending: leaving } = useCheckout()
  const busy = cart.pending || isPlaceholderData || isPending
  // Such as an order minimum. Checkout asks for what is missing, and the lines tell of their stock.
  const problems = totals?.problems.filter(({ code }) => !/MISSING_|STOCK/.test(code ?? ''))

  return (
    <>
      <div className="summary">
        <CodeForm
          kind="Coupon"
          applied={cart.coupon?.code}
          onApply={cart.applyCoupon}
          onRemove={cart.removeCoupon}
        />
        <Fold title="Pay with a gift card" open={giftCardOpen} onToggle={setGiftCardOpen}>
          <CodeForm
            kind="Gift card"
            applied={cart.giftCard?.code}
            onApply={cart.applyGiftCard}
            onRemove={cart.removeGiftCard}
          />
        </Fold>
        <Fold title="Choose delivery" open={deliveryOpen} onToggle={setDeliveryOpen}>
          <DeliveryChoice />
        </Fold>
      </div>
      <div className="checkout">
        <div className="checkout-totals">
          {cart.unsaved ? (
            <p className="note waiting" role="status">
              Your changes are not saved yet. The total will be back once they are.
            </p>
          ) : (
            <CartTotalsList totals={{ subtotal: cart.subtotal, ...totals }} busy={busy} />
          )}
          {problems?.map(
            ({ description }) =>
              description && (
                <p key={description} className="note">
                  {description}
                </p>
              ),
          )}
        </div>
        <div className="checkout-action">
          <CartAlerts />
          <Button
            inactive={leaving || cart.unsaved}
            onClick={() => checkout({ thankYouUrl: '/thank-you', cartUrl: '/cart' })}
          >
            {leaving ? 'Opening checkout…' : 'Check out'}
            {/* For a short screen, where the totals can be out of sight. */}
            {totals && !busy && !leaving && (
              <span className="checkout-amount" aria-hidden="true">
                <Price value={totals.due} />
              </span>
            )}
          </Button>
        </div>
      </div>
    </>
  )
}
