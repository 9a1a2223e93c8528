import type { Address } from '@handcart/core/ecom'
import { Price, useCart, useDeliveryMethods } from '@handcart/react'
import { type ReactElement, useRef, useState } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Choice } from '../ui/choice'
import { describeAddress } from '../ui/describe-address'
import { DestinationForm } from './destination-form'

function Methods({ address }: { address: Address }): ReactElement {
  const { delivery, setDelivery } = useCart()
  const { data: methods, error } = useDeliveryMethods()

  if (error) return <Alert error={error} />
  if (!methods?.length) {
    return (
      <p className="hint" role="status">
        {methods
          ? 'We found no options for this address. Checkout will list any that there are.'
          : 'Looking for options…'}
      </p>
    )
  }
  return (
    <fieldset className="methods" aria-label="Delivery options">
      {methods.map((method) => (
        <Choice
          key={`${method.appId} ${method.code}`}
          name="delivery"
          checked={method.code === delivery?.method?.code}
          onChange={() => setDelivery({ address, method })}
        >
          <span>
            {method.name}
            <span className="hint">{method.deliveryTime}</span>
            <span className="hint">{describeAddress(method.pickupAddress)}</span>
          </span>
          <Price value={method.price} />
        </Choice>
      ))}
    </fieldset>
  )
}

/** Prices delivery and tax before checkout, which then starts with the choice made here. */
export function DeliveryChoice(): ReactElement {
  const { delivery, setDelivery } = useCart()
  const address = delivery?.address
  const [step, setStep] = useState<'editing' | 'saving' | 'choosing'>('choosing')
  // It takes the focus when the button that has it goes away.
  const frame = useRef<HTMLDivElement>(null)

  function goTo(next: typeof step): void {
    frame.current?.focus()
    setStep(next)
  }

  async function save(newAddress: Address): Promise<void> {
    setStep('saving')
    try {
      await setDelivery({ address: newAddress })
      goTo('choosing')
    } catch {
      // A refused address stays in the form, and the drawer shows the cart's notice.
      setStep('editing')
    }
  }

  return (
    <div ref={frame} tabIndex={-1} className="delivery">
      {address?.country && step === 'choosing' ? (
        <>
          <p className="code">
            <span className="hint">To {describeAddress(address)}</span>
            <Button
              className="link-button"
              aria-label="Change address"
              onClick={() => goTo('editing')}
            >
              Change
            </Button>
          </p>
          <Methods key={describeAddress(address)} address={address} />
        </>
      ) : (
        <DestinationForm address={address} onSubmit={save} />
      )}
    </div>
  )
}
