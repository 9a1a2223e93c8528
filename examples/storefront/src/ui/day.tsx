import { useClient } from '@handcart/react'
import type { ReactElement } from 'react'

/** An ISO 8601 date, in the shop's language. */
export function Day({
  date,
  className,
}: {
  date?: string
  className?: string
}): ReactElement | null {
  const { language } = useClient()
  if (!date) return null
  return (
    <time className={className} dateTime={date}>
      {new Date(date).toLocaleDateString(language, { dateStyle: 'medium' })}
    </time>
  )
}
