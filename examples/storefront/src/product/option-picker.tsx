import type { SelectionOption } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'
import { Choice } from '../ui/choice'

interface OptionPickerProps {
  option: SelectionOption
  onSelect(choice?: string): void
}

export function OptionPicker({ option, onSelect }: OptionPickerProps): ReactElement {
  return (
    <fieldset className="option">
      <legend>{option.name}</legend>
      {!option.required && (
        <Choice name={option.name} checked={!option.selected} onChange={() => onSelect()}>
          None
        </Choice>
      )}
      {option.choices.map((choice) => (
        // A sold-out choice can be picked, or some combinations could never be reached.
        <Choice
          key={choice.name}
          name={option.name}
          color={choice.color}
          className={choice.available ? undefined : 'sold-out'}
          checked={choice.selected}
          onChange={() => onSelect(choice.name)}
        >
          {choice.name}
          {choice.addedPrice && (
            <span className="hint">
              +<Price value={choice.addedPrice} />
            </span>
          )}
          {!choice.available && <span className="visually-hidden">, sold out</span>}
        </Choice>
      ))}
    </fieldset>
  )
}
