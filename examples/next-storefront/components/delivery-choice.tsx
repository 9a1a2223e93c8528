import { Price, useCart, useDeliveryMethods } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { listCountries } from '../lib/countries'
import { Problem } from './problem'

/** The cart keeps the choice, and checkout starts from it. */
export function DeliveryChoice(): ReactElement {
  const [countries] = useState(listCountries)
  const { delivery, setDelivery } = useCart()
  const { data: methods, error, isPlaceholderData } = useDeliveryMethods()
  return (
    <>
      <label>
        Deliver to
        <select
          value={delivery?.address?.country ?? ''}
          onChange={(event) => setDelivery({ address: { country: event.target.value } })}
        >
          <option value="" disabled>
            Choose a country
          </option>
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {!!methods?.length && (
        <fieldset className="methods" aria-label="Delivery method" aria-busy={isPlaceholderData}>
          {methods.map((method) => (
            <label key={`${method.appId} ${method.code}`}>
              <input
                type="radio"
                name="delivery"
                checked={method.code === delivery?.method?.code}
                onChange={() => setDelivery({ method })}
              />
              <span>
                {method.name} <small className="muted">{method.deliveryTime}</small>
              </span>
              <Price value={method.price} />
            </label>
          ))}
        </fieldset>
      )}
      <Problem error={error} />
    </>
  )
}
