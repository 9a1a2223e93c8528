import type { CartLine } from '@handcart/core/storefront'
import type { ReactElement } from 'react'

/** The choices and the plan of a line, in a cart or on a receipt. */
export function LineDetails({ line }: { line: Pick<CartLine, 'options' | 'plan'> }): ReactElement {
  return (
    <>
      {Object.entries(line.options).map(([option, value]) => (
        <p key={option} className="hint">
          {option}: {value}
        </p>
      ))}
      {line.plan && <p className="hint">Plan: {line.plan.name}</p>}
    </>
  )
}
