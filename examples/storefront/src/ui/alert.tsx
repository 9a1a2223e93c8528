import type { ReactElement } from 'react'
import { describeError } from './describe-error'

export function Alert({ error }: { error?: Error | string | null }): ReactElement | null {
  if (!error) return null
  return (
    <p className="alert" role="alert">
      {typeof error === 'string' ? error : describeError(error)}
    </p>
  )
}
