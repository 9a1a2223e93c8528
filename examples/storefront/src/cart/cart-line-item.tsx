import type { CartLine } from '@handcart/core/storefront'
import { Price, useCart } from '@handcart/react'
import type { ReactElement } from 'react'
import { Button } from '../ui/button'
import { Picture } from '../ui/picture'
import { Stepper } from '../ui/stepper'

function stockNote({ availability, availableQuantity, quantity }: CartLine): string | undefined {
  if (availability === 'soldOut') return 'Sold out'
  if (availability === 'removed') return 'No longer sold'
  return availableQuantity && quantity >= availableQuantity
    ? `Only ${availableQuantity} in stock`
    : undefined
}

interface CartLineItemProps {
  line: CartLine
  /** Called before the focused button goes away with its line. */
  onRemove(): void
}

export function CartLineItem({ line, onRemove }: CartLineItemProps): ReactElement {
  const { setQuantity, remove } = useCart(({ setQuantity, remove }) => ({ setQuantity, remove }))
  const note = stockNote(line)

  return (
    <li className="line">
      <Picture image={line.image} alt="" width={88} />
      <div className="line-text">
        <h3>{line.name}</h3>
        {Object.entries(line.options).map(([name, value]) => (
          <p key={name} className="hint">
            {name}: {value}
          </p>
        ))}
        {note && <p className="hint warning">{note}</p>}
      </div>
      <Price value={line.total} className="line-total" />
      <div className="line-actions">
        <Stepper
          name={line.name}
          value={line.quantity}
          max={line.availableQuantity}
          onChange={(quantity) => setQuantity(line.key, quantity)}
        />
        <Button
          className="link-button"
          aria-label={`Remove ${line.name}`}
          onClick={() => {
            onRemove()
            remove(line.key)
          }}
        >
          Remove
        </Button>
      </div>
    </li>
  )
}
