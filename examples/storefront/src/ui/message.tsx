import type { ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon'

export interface MessageProps {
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

export function Loading({ children }: { children: string }): ReactElement {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  )
}
