import { type ReactElement, useSyncExternalStore } from 'react'
import { SITE } from '../lib/site'

const neverChanges = () => () => {}

/** In the shopper's time zone. The server does not know that, so its HTML is in UTC. */
export function Day({ date }: { date: string }): ReactElement {
  const timeZone = useSyncExternalStore(
    neverChanges,
    () => undefined,
    () => 'UTC',
  )
  const text = new Date(date).toLocaleDateString(SITE.locale, { dateStyle: 'long', timeZone })
  return <time dateTime={date}>{text}</time>
}
