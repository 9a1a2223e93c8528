import type { CartLine } from '@handcart/core/storefront'
import { Price, useCart } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { productUrl } from '../catalog/product-card'
import { Button } from '../ui/button'
import { Picture } from '../ui/picture'
import { Stepper } from '../ui/stepper'

function stockNote(line: CartLine): string | undefined {
  const { availability, availableQuantity, stock, quantity, preorder } = line
  if (availability === 'soldOut') return 'Sold out'
  if (availability === 'removed') return 'No longer sold'
  if (!availableQuantity || quantity < availableQuantity) return undefined
  const limit = `Only ${stock} ${preorder ? 'can be preordered' : 'in stock'}`
  return quantity > availableQuantity ? `${limit}. The price is for ${availableQuantity}.` : limit
}

interface CartLineItemProps {
  line: CartLine
  /** Called before the focused button goes away. */
  keepFocus(): void
}

export function CartLineItem({ line, keepFocus }: CartLineItemProps): ReactElement {
  const setQuantity = useCart((cart) => cart.setQuantity)
  const { key, name, slug, plan, quantity, availability, availableQuantity = Infinity } = line
  const canBeBought = availability === 'available' || availability === 'partial'
  const note = stockNote(line)

  function settleOn(newQuantity: number): void {
    keepFocus()
    setQuantity(key, newQuantity)
  }

  return (
    <li className="line">
      <Picture image={line.image} alt="" width={88} />
      <div className="line-text">
        <h3>
          {/* It replaces the open drawer in the history, which closes it. */}
          {slug ? (
            <Link href={productUrl(slug)} replace>
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        {Object.entries(line.options).map(([option, value]) => (
          <p key={option} className="hint">
            {option}: {value}
          </p>
        ))}
        {plan && <p className="hint">Subscription: {plan.name}</p>}
        {note && <p className="hint warning">{note}</p>}
      </div>
      {canBeBought && <Price value={line.total} className="line-total" />}
      <div className="line-actions">
        {canBeBought &&
          (quantity > availableQuantity ? (
            <Button className="button secondary" onClick={() => settleOn(availableQuantity)}>
              Change {quantity} to {availableQuantity}
            </Button>
          ) : (
            <Stepper
              name={name}
              value={quantity}
              max={availableQuantity}
              onChange={(newQuantity) => setQuantity(key, newQuantity)}
            />
          ))}
        <Button className="link-button" aria-label={`Remove ${name}`} onClick={() => settleOn(0)}>
          Remove
        </Button>
      </div>
    </li>
  )
}
