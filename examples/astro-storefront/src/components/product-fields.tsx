import type { CatalogProduct, SelectionOption, VariantSelection } from '@handcart/core/storefront'
import type { ReactElement } from 'react'
import { money } from '../lib/format'

function OptionField({ option }: { option: SelectionOption }): ReactElement {
  const radio = { type: 'radio', name: `option.${option.name}`, required: option.required }
  return (
    <fieldset>
      <legend>{option.name}</legend>
      {!option.required && (
        <label className="choice">
          <input {...radio} value="" defaultChecked={!option.selected} />
          None
        </label>
      )}
      {option.choices.map(({ name, color, addedPrice, selected, available }) => (
        // A sold-out choice can be picked, or some combinations could never be reached.
        <label key={name} className={available ? 'choice' : 'choice sold-out'}>
          <input {...radio} value={name} defaultChecked={selected} />
          {color && <span className="swatch" style={{ backgroundColor: color }} />}
          {name}
          {addedPrice && <small>+{money(addedPrice)}</small>}
          {!available && <span className="visually-hidden">, sold out</span>}
        </label>
      ))}
    </fieldset>
  )
}

interface ProductFieldsProps {
  product: CatalogProduct
  selection: VariantSelection
}

/** What a shopper picks or types, under the names that the cart handler reads. */
export function ProductFields({ product, selection }: ProductFieldsProps): ReactElement {
  return (
    <>
      {selection.options.map((option) => (
        <OptionField key={option.name} option={option} />
      ))}
      {product.textFields.map(({ name, required, minLength, maxLength, addedPrice }) => (
        <label key={name} className="field">
          <span>
            {name} {!required && <small>Optional</small>}{' '}
            {addedPrice && <small>+{money(addedPrice)}</small>}
          </span>
          <input name={`text.${name}`} {...{ required, minLength, maxLength }} />
        </label>
      ))}
      {selection.plans && (
        <label className="field">
          Plan
          <select name="plan" required={product.planRequired} defaultValue={selection.plan?.id}>
            <option value="">{product.planRequired ? 'Choose a plan' : 'One-time purchase'}</option>
            {selection.plans.map(({ id, name, price }) => (
              <option key={id} value={id}>{`${name}, ${money(price)}`}</option>
            ))}
          </select>
        </label>
      )}
    </>
  )
}
