import type { ReactElement } from 'react'
import { Button } from '../ui/button'
import { Message } from '../ui/message'

/** For code that could not be downloaded: the connection is gone, or a new build has replaced it. */
export function LoadFailedPage(): ReactElement {
  return (
    <Message as="h1" icon="warning" title="This page did not load">
      <Button className="button secondary" onClick={() => location.reload()}>
        Try again
      </Button>
    </Message>
  )
}
