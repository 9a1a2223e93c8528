import type { Money } from '@handcart/core/storefront'
import { Price } from '@handcart/react'
import type { ReactElement } from 'react'

interface AdjustmentProps {
  label: string
  value?: Money
  sign?: string
}

/** A row in a list of totals, left out when it is zero. */
export function Adjustment({ label, value, sign }: AdjustmentProps): ReactElement | null {
  if (!Number(value?.amount)) return null
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {sign}
        <Price value={value} />
      </dd>
    </div>
  )
}
