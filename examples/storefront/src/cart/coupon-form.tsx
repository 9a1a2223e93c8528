import { useCart } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Button } from '../ui/button'
import { Form } from '../ui/form'

/** One input and one button in both states, so that neither loses the keyboard's focus. */
export function CouponForm(): ReactElement {
  const { coupon, applyCoupon, removeCoupon } = useCart()
  const [code, setCode] = useState('')

  function submit(): void {
    const edit = coupon ? removeCoupon() : applyCoupon(code.trim())
    // A refused code stays in the field, and the drawer shows the cart's `error`.
    edit.then(() => setCode('')).catch(() => {})
  }

  return (
    <Form className="coupon" onSubmit={submit}>
      <input
        aria-label="Coupon code"
        placeholder="Coupon code"
        autoComplete="off"
        autoCapitalize="characters"
        readOnly={!!coupon}
        value={coupon?.code ?? code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Button type="submit" className="button secondary" inactive={!coupon && !code.trim()}>
        {coupon ? 'Remove coupon' : 'Apply'}
      </Button>
    </Form>
  )
}
