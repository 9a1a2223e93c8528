import { describeError, type ErrorMessages } from '@handcart/core/storefront'
import type { ReactElement } from 'react'

interface AlertProps {
  error?: unknown
  /** Replaces the standard sentence for some reasons. */
  messages?: ErrorMessages
  className?: string
}

/** Every failure is shown through this. An error's own `message` is for developers. */
export function Alert({ error, messages, className = 'alert' }: AlertProps): ReactElement | null {
  if (!error) return null
  return (
    <p className={className} role="alert">
      {describeError(error, messages).text}
    </p>
  )
}
