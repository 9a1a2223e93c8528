import { useCart, useCartTotals, useCheckout } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Totals } from '../ui/totals'
import { CodeForm } from './code-form'

export function CartSummary(): ReactElement {
  const cart = useCart()
  const [hadGiftCard] = useState(!!cart.giftCard)
  const { data: totals, isPlaceholderData, isPending } = useCartTotals()
  const { checkout, pending: leaving } = useCheckout()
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
        <details open={hadGiftCard}>
          <summary className="link-button">Pay with a gift card</summary>
          <CodeForm
            kind="Gift card"
            applied={cart.giftCard?.code}
            onApply={cart.applyGiftCard}
            onRemove={cart.removeGiftCard}
          />
        </details>
      </div>
      <div className="checkout">
        <Totals
          of={{ ...totals, subtotal: cart.subtotal }}
          estimate
          busy={cart.pending || isPlaceholderData || isPending}
        />
        {problems?.map(
          ({ description }) =>
            description && (
              <p key={description} className="note">
                {description}
              </p>
            ),
        )}
        <Alert error={cart.error} />
        <Button
          inactive={leaving}
          onClick={() => checkout({ thankYouUrl: '/thank-you', cartUrl: '/cart' })}
        >
          {leaving ? 'Opening checkout…' : 'Check out'}
        </Button>
      </div>
    </>
  )
}
