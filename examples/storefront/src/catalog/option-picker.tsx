import type { SelectionOption } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

interface OptionPickerProps {
  option: SelectionOption
  onSelect(choice?: string): void
}

export function OptionPicker({ option, onSelect }: OptionPickerProps): ReactElement {
  return (
    <fieldset className="option">
      <legend>{option.name}</legend>
      {!option.required && (
        <label className="choice">
          <input
            type="radio"
            name={option.name}
            checked={!option.selected}
            onChange={() => onSelect()}
          />
          None
        </label>
      )}
      {option.choices.map((choice) => (
        // A sold-out choice can be picked, or some combinations could never be reached.
        <label key={choice.name} className={choice.available ? 'choice' : 'choice sold-out'}>
          <input
            type="radio"
            name={option.name}
            checked={choice.selected}
            onChange={() => onSelect(choice.name)}
          />
          {choice.color && <span className="swatch" style={{ backgroundColor: choice.color }} />}
          {choice.name}
          {choice.addedPrice && (
            <span className="hint">
              +<Price value={choice.addedPrice} />
            </span>
          )}
          {!choice.available && <span className="visually-hidden">, sold out</span>}
        </label>
      ))}
    </fieldset>
  )
}
