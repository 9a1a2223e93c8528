import type { Context } from '../kernel/context'

const MAX_MAILS = 1000

const SUBJECTS = {
  verification: 'Confirm your email address',
  secondFactor: 'Your login code',
  passwordReset: 'Reset your password',
  activation: 'Choose your password',
} as const

/** An e-mail that Wix would have sent. */
export interface Mail {
  kind: keyof typeof SUBJECTS
  to: string
  subject: string
  /** ISO 8601, on the sandbox clock. */
  sentAt: string
  /** Six digits, in `verification` and `secondFactor` mails. */
  code?: string
  /** The hosted page that sets a password, in `passwordReset` and `activation` mails. */
  link?: string
  /** The recovery token in `link`. */
  token?: string
}

export interface Mailbox {
  readonly mails: Mail[]
  send(mail: Omit<Mail, 'subject' | 'sentAt'>): void
}

export function createMailbox(clock: Context['clock']): Mailbox {
  const mails: Mail[] = []
  return {
    mails,
    send(mail) {
      const sentAt = new Date(clock.now()).toISOString()
      if (mails.push({ ...mail, subject: SUBJECTS[mail.kind], sentAt }) > MAX_MAILS) mails.shift()
    },
  }
}
