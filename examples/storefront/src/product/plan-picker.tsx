import type { SelectionPlan } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'
import { Choice } from '../ui/choice'
import { plural } from '../ui/plural'

/** A plan's name is the merchant's, and need not say how often it charges. */
function describeTerms({ interval, frequency, billingCycles }: SelectionPlan): string {
  const unit = frequency?.toLowerCase() ?? 'period'
  const end = billingCycles ? `${plural(billingCycles, 'payment')} in all` : 'until you cancel'
  return `Charged every ${interval > 1 ? plural(interval, unit) : unit}, ${end}.`
}

interface PlanPickerProps {
  plans: SelectionPlan[]
  /** True when the product cannot be bought just once. */
  required?: boolean
  onSelect(planId?: string): void
}

export function PlanPicker({ plans, required, onSelect }: PlanPickerProps): ReactElement {
  const picked = plans.find(({ selected }) => selected)
  return (
    <fieldset className="option">
      <legend>Plan</legend>
      {!required && (
        <Choice name="plan" checked={!picked} onChange={() => onSelect()}>
          Just once
        </Choice>
      )}
      {plans.map(({ id, name, price, selected }) => (
        <Choice key={id} name="plan" checked={selected} onChange={() => onSelect(id)}>
          {name} <Price className="hint" value={price} />
        </Choice>
      ))}
      {picked && <p className="hint">{describeTerms(picked)}</p>}
    </fieldset>
  )
}
