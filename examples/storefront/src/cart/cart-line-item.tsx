import type { CartLine } from '@handcart/core/storefront'
import { Price, useCart } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { productUrl } from '../catalog/product-card'
import { Button } from '../ui/button'
import { LineDetails } from '../ui/line-details'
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
  const unsaved = useCart((cart) => cart.unsaved) && line.pending
  const { key, name, slug, quantity, availability, availableQuantity = Infinity } = line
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
        <LineDetails line={line} />
        {unsaved && <p className="hint warning">Not saved yet</p>}
        {note && <p className="hint warning">{note}</p>}
      </div>
      {canBeBought && !unsaved && (
        <p className="line-total">
          <Price value={line.total} />
          {line.totalBeforeDiscounts && <span className="visually-hidden">, was </span>}
          <Price as="s" value={line.totalBeforeDiscounts} className="hint" />
        </p>
      )}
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
