import { applicationError } from '../kernel/errors'
import type { Member } from './directory'
import type { Challenge, Realm } from './realm'

// Guess: five wrong codes end a login, with 429.
const MAX_WRONG_TRIES = 5

/** Where a login stands. The API and the hosted pages take the same steps. */
export type Step =
  | { next: 'done'; member: Member }
  | { next: 'approval'; member: Member }
  | { next: Challenge['kind']; member: Member; stateToken: string }

/** Guess: a member's code stays the same, however often it is mailed, until it is used. */
export function mailCode({ mailbox }: Realm, kind: Challenge['kind'], member: Member): void {
  member.code ??= String(100_000 + Math.floor(Math.random() * 900_000))
  mailbox.send({ kind, to: member.email, code: member.code })
}

/** Guess: verification comes before approval. Only a password login asks for a second factor. */
export function nextStep(realm: Realm, member: Member, { secondFactor = false } = {}): Step {
  const challenge = (next: Challenge['kind']): Step => {
    mailCode(realm, next, member)
    const stateToken = realm.challenges.issue({ kind: next, member, wrongTries: 0 })
    return { next, member, stateToken }
  }
  if (member.awaitsVerification) return challenge('verification')
  if (member.awaitsApproval) return { next: 'approval', member }
  return secondFactor ? challenge('secondFactor') : { next: 'done', member }
}

export function register(
  realm: Realm,
  details: Pick<Member, 'email' | 'password' | 'profile'>,
): Step {
  if (realm.directory.byEmail(details.email)) {
    throw applicationError(409, '-19995', 'A member with this email address already exists.')
  }
  const { emailVerification, ownerApproval } = realm.context.settings
  const pending = { awaitsVerification: emailVerification, awaitsApproval: ownerApproval }
  return nextStep(realm, realm.directory.add({ ...details, ...pending }))
}

export function logIn(realm: Realm, email: string, password: string): Step {
  const member = realm.directory.byEmail(email)
  if (!member) throw applicationError(404, '-19999', 'No member has this email address.')
  if (member.password !== password) throw applicationError(401, '-19976', 'The password is wrong.')
  if (member.mustResetPassword) {
    // Guess: a member who must reset their password is refused with 403.
    throw applicationError(403, '-19973', 'The password must be reset before logging in.')
  }
  return nextStep(realm, member, { secondFactor: realm.context.settings.secondFactor })
}

/** Takes an identity provider's word for the address, and makes a member of it if need be. */
export function logInThroughProvider(realm: Realm, email: string): Step {
  const awaitsApproval = realm.context.settings.ownerApproval
  const member = realm.directory.byEmail(email) ?? realm.directory.add({ email, awaitsApproval })
  confirmEmail(member)
  return nextStep(realm, member)
}

export function confirmEmail(member: Member): void {
  member.emailVerified = true
  member.awaitsVerification = false
}

/** Guess: a wrong code and an unknown state token both get 400. */
function findChallenge(realm: Realm, stateToken: string, kind?: Challenge['kind']): Challenge {
  const challenge = realm.challenges.find(stateToken)
  if (!challenge || (kind && challenge.kind !== kind)) {
    throw applicationError(400, 'INVALID_STATE_TOKEN', 'This login has expired. Start again.')
  }
  if (challenge.wrongTries >= MAX_WRONG_TRIES) {
    throw applicationError(429, 'THROTTLED_FEATURE', 'Too many wrong codes. Start again.')
  }
  return challenge
}

export function answerChallenge(
  realm: Realm,
  answer: { stateToken: string; code: string; kind?: Challenge['kind'] },
): Step {
  const challenge = findChallenge(realm, answer.stateToken, answer.kind)
  if (answer.code !== challenge.member.code) {
    challenge.wrongTries++
    throw applicationError(400, 'VERIFICATION_FAILED', 'The code is wrong.')
  }
  realm.challenges.spend(answer.stateToken)
  challenge.member.code = undefined
  if (challenge.kind === 'verification') confirmEmail(challenge.member)
  return nextStep(realm, challenge.member)
}

export function resendCode(realm: Realm, stateToken: string): Step {
  const challenge = findChallenge(realm, stateToken)
  mailCode(realm, challenge.kind, challenge.member)
  return { next: challenge.kind, member: challenge.member, stateToken }
}
