import type { CatalogProduct } from '@handcart/core/storefront'
import type { UseVariantSelectionResult } from '@handcart/react'
import type { ReactElement } from 'react'

interface ProductChoicesProps {
  product: CatalogProduct
  selection: UseVariantSelectionResult
}

/** What a shopper picks or types before buying: options, text and a subscription plan. */
export function ProductChoices({ product, selection }: ProductChoicesProps): ReactElement {
  const { options, select, customText, setCustomText, plans = [], plan, selectPlan } = selection
  return (
    <>
      {options.map(({ name, required, choices }) => (
        <fieldset key={name}>
          <legend>{name}</legend>
          {choices.map((choice) => (
            <button
              key={choice.name}
              type="button"
              className={choice.available ? 'choice' : 'choice unavailable'}
              aria-pressed={choice.selected}
              onClick={() => select(name, choice.selected && !required ? undefined : choice.name)}
            >
              {choice.color && (
                <span className="swatch" style={{ backgroundColor: choice.color }} />
              )}
              {choice.name}
            </button>
          ))}
        </fieldset>
      ))}
      {product.textFields.map(({ name, minLength, maxLength }) => (
        <label key={name}>
          {name}
          <input
            minLength={minLength}
            maxLength={maxLength}
            value={customText[name] ?? ''}
            onChange={(event) => setCustomText(name, event.target.value)}
          />
        </label>
      ))}
      {plans.length > 0 && (
        <label>
          Plan
          <select value={plan?.id ?? ''} onChange={(event) => selectPlan(event.target.value)}>
            <option value="">{product.planRequired ? 'Choose a plan' : 'One-time purchase'}</option>
            {plans.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  )
}
