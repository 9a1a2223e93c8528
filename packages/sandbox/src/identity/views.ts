import type { Input } from '../kernel/body'
import type { Member } from './directory'
import type { Realm } from './realm'
import type { Step } from './steps'

const STATES = {
  done: 'SUCCESS',
  approval: 'REQUIRE_OWNER_APPROVAL',
  verification: 'REQUIRE_EMAIL_VERIFICATION',
  // Guess: a login that needs a second factor answers `STATUS_CHECK`, with a state token.
  secondFactor: 'STATUS_CHECK',
} as const

const isoDate = (time: number): string => new Date(time).toISOString()

function datesOf({ createdAt, updatedAt = createdAt }: Member): object {
  return { createdDate: isoDate(createdAt), updatedDate: isoDate(updatedAt) }
}

export function identityView(member: Member): object {
  const reasons = [
    member.awaitsVerification && 'PENDING_EMAIL_VERIFICATION_REQUIRED',
    member.awaitsApproval && 'PENDING_ADMIN_APPROVAL_REQUIRED',
  ].filter(Boolean)
  // These belong to the member's page, and not to the identity.
  const { title: _title, photo: _photo, cover: _cover, ...profile } = member.profile
  return {
    id: member.id,
    revision: '1',
    ...datesOf(member),
    email: { address: member.email, isVerified: member.emailVerified },
    status: { name: reasons.length > 0 ? 'PENDING' : 'ACTIVE', reasons },
    identityProfile: { privacyStatus: 'PRIVATE', ...profile },
  }
}

/** The answer to a step of a login. A finished one gets its session token here. */
export function stepView(realm: Realm, step: Step): object {
  return {
    state: STATES[step.next],
    sessionToken: step.next === 'done' ? realm.logins.issue(step.member) : undefined,
    stateToken: 'stateToken' in step ? step.stateToken : undefined,
    identity: identityView(step.member),
  }
}

function contactOf({ email, profile }: Member): object {
  const pluck = (list: string, key: string): unknown[] =>
    ((profile[list] ?? []) as Input[]).map((item) => item[key]).filter(Boolean)
  return {
    firstName: profile.firstName,
    lastName: profile.lastName,
    emails: [email, ...pluck('secondaryEmails', 'email')],
    phones: pluck('phonesV2', 'phone'),
    addresses: pluck('addresses', 'address'),
    birthdate: profile.birthdate,
    company: profile.company,
    jobTitle: profile.position,
  }
}

/** Each fieldset adds to the one before it. `PUBLIC` has no address and hides the statuses. */
export function memberView(member: Member, fieldsets: string[]): object {
  const {
    firstName,
    lastName,
    nickname: chosen,
    privacyStatus,
    title,
    photo,
    cover,
  } = member.profile
  // Guess: a nickname defaults to the member's name, or else to the start of their address.
  const fullName = [firstName, lastName].filter(Boolean).join(' ')
  const nickname = chosen ?? (fullName || member.email.replace(/@.*/, ''))
  const visible = {
    id: member.id,
    contactId: member.contactId,
    profile: {
      nickname,
      slug: nickname.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-'),
      title,
      photo,
      cover,
    },
    status: 'UNKNOWN',
    privacyStatus: 'UNKNOWN',
    activityStatus: 'UNKNOWN',
    ...datesOf(member),
  }
  if (fieldsets.every((name) => name === 'PUBLIC')) return visible
  const extended = {
    ...visible,
    loginEmail: member.email,
    status: member.awaitsApproval ? 'PENDING' : 'APPROVED',
    privacyStatus: privacyStatus === 'PUBLIC' ? 'PUBLIC' : 'PRIVATE',
    activityStatus: 'ACTIVE',
  }
  if (!fieldsets.includes('FULL')) return extended
  return {
    ...extended,
    loginEmailVerified: member.emailVerified,
    lastLoginDate: member.lastLoginAt && isoDate(member.lastLoginAt),
    contact: contactOf(member),
  }
}
