import { Price, useCart, useCartTotals, useCheckout } from '@handcart/react'
import type { ReactElement } from 'react'
import { Adjustment } from '../ui/adjustment'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { CouponForm } from './coupon-form'

export function CartSummary(): ReactElement {
  const { subtotal, pending, error } = useCart()
  const { data: totals, isPlaceholderData, isError } = useCartTotals()
  const { checkout, pending: leaving } = useCheckout()

  return (
    <div className="summary">
      <CouponForm />
      <dl className="totals" aria-busy={pending || isPlaceholderData}>
        <div>
          <dt>Subtotal</dt>
          <Price as="dd" value={subtotal} />
        </div>
        <Adjustment label="Discount" value={totals?.discount} sign="−" />
        <Adjustment label="Delivery" value={totals?.delivery} />
        <Adjustment label="Fees" value={totals?.additionalFees} />
        <Adjustment label="Tax" value={totals?.tax} />
        <div className="total">
          <dt>Estimated total</dt>
          <dd>{totals ? <Price value={totals.total} /> : isError ? 'At checkout' : '…'}</dd>
        </div>
      </dl>
      <Alert error={error} />
      <Button
        inactive={leaving}
        onClick={() => checkout({ thankYouUrl: '/thank-you', cartUrl: '/cart' })}
      >
        {leaving ? 'Opening checkout…' : 'Check out'}
      </Button>
      <p className="hint">Delivery and tax are settled at checkout.</p>
    </div>
  )
}
