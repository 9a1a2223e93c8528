import type { CatalogProduct, CatalogTextField } from '@handcart/core/storefront'
import { useCart, useVariantSelection } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Link } from 'wouter'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'
import { Stepper } from '../ui/stepper'
import { useTitle } from '../ui/use-title'
import { Description } from './description'
import { Gallery } from './gallery'
import { OptionPicker } from './option-picker'
import { PriceTag } from './price-tag'

function describeField({ required, minLength, maxLength }: CatalogTextField): string {
  const length = minLength ? `${minLength} to ${maxLength}` : `Up to ${maxLength}`
  return `${required ? 'Required' : 'Optional'}.${maxLength ? ` ${length} characters.` : ''}`
}

interface ProductDetailsProps {
  product: CatalogProduct
  onAdd(): void
}

export function ProductDetails({ product, onAdd }: ProductDetailsProps): ReactElement {
  useTitle(product.name)
  const selection = useVariantSelection(product)
  const add = useCart((cart) => cart.add)
  const [quantity, setQuantity] = useState(1)
  const [tried, setTried] = useState(false)
  const needed = [...selection.missing, ...selection.invalid]
  const action = selection.variant?.preorder ? 'Pre-order' : 'Add to cart'

  function addToCart(): void {
    setTried(!selection.cartItem)
    if (!selection.cartItem) return
    add({ ...selection.cartItem, quantity })
    onAdd()
  }

  return (
    <>
      <nav className="breadcrumb" aria-label="Breadcrumb">
        <Link href="/">Shop</Link> / <span aria-current="page">{product.name}</span>
      </nav>
      <div className="product">
        <Gallery name={product.name} images={product.images} featured={selection.image} />
        <div className="product-info">
          {product.brand && <p className="eyebrow">{product.brand}</p>}
          <h1>{product.name}</h1>
          <div aria-live="polite" aria-atomic="true">
            <PriceTag of={selection} />
          </div>
          <Form onSubmit={addToCart}>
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
                aria-invalid={tried && needed.includes(field.name)}
                value={selection.customText[field.name] ?? ''}
                onChange={(event) => selection.setCustomText(field.name, event.target.value)}
              />
            ))}
            {tried && needed.length > 0 && <Alert error={`Still needed: ${needed.join(', ')}.`} />}
            <div className="buy">
              <Stepper name={product.name} value={quantity} onChange={setQuantity} />
              <Button type="submit" inactive={!selection.available}>
                {selection.available ? action : 'Sold out'}
              </Button>
            </div>
          </Form>
          {product.description && <Description html={product.description} />}
        </div>
      </div>
    </>
  )
}
