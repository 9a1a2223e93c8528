import type { CartLine } from '@handcart/core/storefront'
import type { ReactElement } from 'react'

/** The choices, text and plan of a line in the cart or on a receipt. */
export function LineDetails(props: {
  line: Pick<CartLine, 'options' | 'plan'>
}): ReactElement | null {
  const { options, plan } = props.line
  const details = Object.entries(options).map(([name, value]) => `${name}: ${value}`)
  if (plan) details.push(`Plan: ${plan.name}`)
  return details.length ? <p className="muted">{details.join(' · ')}</p> : null
}
