import { describeError } from '@handcart/core/storefront'
import type { ReactElement } from 'react'

/** Takes any failure, or a `login_error` code. An error's own `message` is not for shoppers. */
export function Problem({ error }: { error: unknown }): ReactElement | null {
  return error ? (
    <p role="alert" className="problem">
      {describeError(error).text}
    </p>
  ) : null
}
