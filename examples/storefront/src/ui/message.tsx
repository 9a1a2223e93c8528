import type { ReactElement, ReactNode } from 'react'
import { Button } from './button'
import { describeError } from './describe-error'
import { Icon, type IconName } from './icon'

interface MessageProps {
  icon: IconName
  title: string
  /** `h1` when the message is the whole page. */
  as?: 'h1' | 'h2' | 'h3'
  children?: ReactNode
}

/** Fills the place of content that is empty, missing or finished. */
export function Message({ icon, title, as: Heading = 'h2', children }: MessageProps): ReactElement {
  return (
    <div className="message">
      <span className="message-icon">
        <Icon name={icon} />
      </span>
      <Heading>{title}</Heading>
      {children}
    </div>
  )
}

interface FailureProps extends Pick<MessageProps, 'title' | 'as'> {
  error: Error
  onRetry(): unknown
}

export function Failure({ error, onRetry, ...heading }: FailureProps): ReactElement {
  return (
    <Message icon="warning" {...heading}>
      <p role="alert">{describeError(error)}</p>
      <Button className="button secondary" onClick={() => onRetry()}>
        Try again
      </Button>
    </Message>
  )
}

export function Loading({ children }: { children: string }): ReactElement {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  )
}
