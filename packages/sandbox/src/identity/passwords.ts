import { applicationError } from '../kernel/errors'
import type { Member } from './directory'
import type { Realm } from './realm'
import { confirmEmail } from './steps'

export const RESET_PATH = '/sandbox/reset-password'

/** Guess: a new password voids the member's password links, and leaves their tokens valid. */
export function setPassword(realm: Realm, member: Member, password: string): void {
  member.password = password
  member.mustResetPassword = false
  realm.recoveries.revoke((recovery) => recovery.member === member)
}

export function mailPasswordLink(
  realm: Realm,
  kind: 'passwordReset' | 'activation',
  recovery: { member: Member; returnUrl?: string },
): void {
  const token = realm.recoveries.issue(recovery)
  const link = `${realm.context.origin()}${RESET_PATH}?token=${token}`
  realm.mailbox.send({ kind, to: recovery.member.email, link, token })
}

export function recover(realm: Realm, token: string, password: string): Member {
  const member = realm.recoveries.find(token)?.member
  if (!member) {
    // Guess: a bad recovery token gets 400, and a good one also confirms the address.
    throw applicationError(400, 'INVALID_RECOVERY_TOKEN', 'The link has expired or has been used.')
  }
  setPassword(realm, member, password)
  confirmEmail(member)
  return member
}
