import type { Address } from '@handcart/core/ecom'
import { useClient } from '@handcart/react'
import { type ReactElement, useId, useMemo } from 'react'
import { Button } from '../ui/button'
import { regionCode } from '../ui/describe-address'
import { Field } from '../ui/field'
import { Form } from '../ui/form'
import { listCountries } from './countries'

interface DestinationFormProps {
  /** The cart's address, which may have a street from an earlier visit to checkout. */
  address?: Address
  onSubmit(address: Address): void
}

/** Asks for as much of an address as delivery and tax depend on. */
export function DestinationForm({ address, onSubmit }: DestinationFormProps): ReactElement {
  const id = useId()
  const { language } = useClient()
  const countries = useMemo(() => listCountries(language), [language])

  function submit(read: (name: string) => string): void {
    const country = read('country')
    const region = regionCode({ subdivision: read('region').trim().toUpperCase() })
    const postalCode = read('postalCode').trim() || undefined
    const isSamePlace =
      country === address?.country &&
      region === regionCode(address) &&
      postalCode === (address.postalCode || undefined)
    const subdivision = region ? `${country}-${region}` : undefined
    onSubmit(isSamePlace ? address : { country, subdivision, postalCode })
  }

  return (
    <Form className="destination" aria-label="Destination" onSubmit={submit}>
      <div className="field">
        <label htmlFor={id}>Country</label>
        <select
          id={id}
          name="country"
          autoComplete="country"
          defaultValue={address?.country ?? new Intl.Locale(navigator.language).region ?? ''}
          required
        >
          <option value="">Choose one</option>
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Field
        label="State code"
        name="region"
        placeholder="Such as NY"
        pattern="\s*([A-Za-z]{2}-)?[A-Za-z0-9]{0,3}\s*"
        title="The short code, such as NY for New York"
        autoCapitalize="characters"
        defaultValue={regionCode(address)}
      />
      <Field
        label="Postal code"
        name="postalCode"
        autoComplete="postal-code"
        defaultValue={address?.postalCode}
      />
      <Button type="submit" className="button secondary">
        Show delivery options
      </Button>
    </Form>
  )
}
