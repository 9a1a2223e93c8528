import type { ReactElement } from 'react'
import { sandboxMailbox } from '../settings'

export function MailboxHint(): ReactElement | null {
  if (!sandboxMailbox) return null
  return (
    <p className="note">
      The sandbox sends no e-mail. Find it in the{' '}
      <a href={sandboxMailbox} target="_blank" rel="noreferrer">
        mailbox
      </a>
      .
    </p>
  )
}
