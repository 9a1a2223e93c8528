import type { ReactElement } from 'react'

export function Problem({ error }: { error?: Error | null }): ReactElement | null {
  return error ? (
    <p role="alert" className="problem">
      {error.message}
    </p>
  ) : null
}
