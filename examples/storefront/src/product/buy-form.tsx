import type { CartItem, CatalogProduct, CatalogTextField } from '@handcart/core/storefront'
import { type UseVariantSelectionResult, useBuyNow, useCart } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { openDrawer } from '../cart/drawer-state'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'
import { Stepper } from '../ui/stepper'
import { OptionPicker } from './option-picker'
import { PlanPicker } from './plan-picker'

function describeField({ required, minLength, maxLength }: CatalogTextField): string {
  const length = minLength ? `${minLength} to ${maxLength}` : `Up to ${maxLength}`
  return `${required ? 'Required' : 'Optional'}.${maxLength ? ` ${length} characters.` : ''}`
}

interface BuyFormProps {
  product: CatalogProduct
  selection: UseVariantSelectionResult
}

export function BuyForm({ product, selection }: BuyFormProps): ReactElement {
  const add = useCart((cart) => cart.add)
  const { buyNow, pending, error } = useBuyNow()
  const [quantity, setQuantity] = useState(1)
  const [tried, setTried] = useState(false)
  const { cartItem, variant, available, plans } = selection
  const needed = tried ? [...selection.missing, ...selection.invalid] : []
  const action = variant?.preorder ? 'Preorder' : 'Add to cart'

  /** Buys the selection in the given way, or points out what it still needs. */
  function buy(how: (item: CartItem) => void): void {
    setTried(!cartItem)
    if (cartItem) how({ ...cartItem, quantity })
  }

  function addToCart(item: CartItem): void {
    add(item)
    openDrawer()
  }

  return (
    <Form onSubmit={() => buy(addToCart)}>
      {selection.options.map((option) => (
        <OptionPicker
          key={option.name}
          option={option}
          onSelect={(choice) => selection.select(option.name, choice)}
        />
      ))}
      {product.textFields.map((field) => (
        <Field
          key={field.key}
          label={field.name}
          hint={describeField(field)}
          maxLength={field.maxLength}
          aria-required={field.required}
          aria-invalid={needed.includes(field.name)}
          value={selection.customText[field.name] ?? ''}
          onChange={(event) => selection.setCustomText(field.name, event.target.value)}
        />
      ))}
      {plans && (
        <PlanPicker plans={plans} required={product.planRequired} onSelect={selection.selectPlan} />
      )}
      {variant?.preorder && (
        <p className="note">
          <b>Preorder.</b> {variant.preorderMessage ?? 'It ships once it is in stock.'}
        </p>
      )}
      {needed.length > 0 && (
        <p className="alert" role="alert">
          Still needed: {needed.join(', ')}.
        </p>
      )}
      <div className="buy">
        {available && <Stepper name={product.name} value={quantity} onChange={setQuantity} />}
        <Button type="submit" inactive={!available}>
          {available ? action : 'Sold out'}
        </Button>
        {available && (
          <Button
            className="button secondary"
            inactive={pending}
            onClick={() => buy((item) => buyNow(item, { thankYouUrl: '/thank-you' }))}
          >
            {pending ? 'Opening checkout…' : 'Buy now'}
          </Button>
        )}
      </div>
      <Alert error={error} />
    </Form>
  )
}
