import type { ReactElement } from 'react'
import { Button } from './button'
import { Icon } from './icon'

interface StepperProps {
  /** What is being counted, for screen readers. */
  name: string
  value: number
  max?: number
  onChange(value: number): void
}

export function Stepper({ name, value, max = Infinity, onChange }: StepperProps): ReactElement {
  return (
    <fieldset className="stepper" aria-label={`Quantity of ${name}`} data-repeatable>
      <Button
        className="icon-button"
        aria-label="Decrease quantity"
        inactive={value <= 1}
        onClick={() => onChange(value - 1)}
      >
        <Icon name="minus" />
      </Button>
      <output>{value}</output>
      <Button
        className="icon-button"
        aria-label="Increase quantity"
        inactive={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Icon name="plus" />
      </Button>
    </fieldset>
  )
}
