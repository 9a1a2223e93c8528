import type { CatalogProduct } from '@handcart/core/storefront'
import { useVariantSelection } from '@handcart/react'
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { Picture } from './picture'
import { PriceTag } from './price-tag'
import { ProductFields } from './product-fields'

interface ProductOfferProps {
  product: CatalogProduct
  /** The page's query string, which may pick choices. */
  query: string
  /** Lets the cart handler tell a second click from a second purchase. */
  formId: string
  /** Why the last attempt failed. */
  problem?: string
  children?: ReactNode
}

/** The shop's island: a plain form, whose price, picture and stock follow the choices. */
export function ProductOffer(props: ProductOfferProps): ReactElement {
  const { product, query, formId, problem, children } = props
  const selection = useVariantSelection(product, new URLSearchParams(query))
  const form = useRef<HTMLFormElement>(null)

  function followForm(): void {
    const fields = new FormData(form.current ?? undefined)
    const value = (name: string): string | undefined => fields.get(name)?.toString() || undefined
    for (const { name } of product.options) selection.select(name, value(`option.${name}`))
    for (const { name } of product.textFields)
      selection.setCustomText(name, value(`text.${name}`) ?? '')
    selection.selectPlan(value('plan'))
  }
  // The shopper may have chosen before this script arrived.
  const catchUp = useEffectEvent(followForm)
  useEffect(() => catchUp(), [])

  const { image, variant, available } = selection
  const action = variant?.preorder ? 'Preorder' : 'Add to cart'
  return (
    <article className="product">
      <Picture image={image} alt={image?.altText ?? product.name} width={640} loading="eager" />
      <div className="stack">
        <h1>{product.name}</h1>
        <PriceTag offer={selection} />
        <form ref={form} className="stack" method="post" action="/api/cart" onChange={followForm}>
          <input type="hidden" name="productId" value={product.id} />
          <input type="hidden" name="formId" value={formId} />
          <ProductFields product={product} selection={selection} />
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {product.available && !available && <p role="status">This combination is sold out.</p>}
          <div className="buy">
            <label className="field">
              Quantity
              <input type="number" name="quantity" min={1} defaultValue={1} required />
            </label>
            {/* Only the whole product disables it: without JavaScript nothing would enable it again. */}
            <button type="submit" name="intent" value="add" disabled={!product.available}>
              {product.available ? action : 'Sold out'}
            </button>
          </div>
        </form>
        {children}
      </div>
    </article>
  )
}
