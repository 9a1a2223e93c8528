import type { Input } from '../kernel/body'
import type { Context, MemberSummary } from '../kernel/context'
import { seedMember } from '../kernel/credentials'

/** Kept as it was given. The names have been checked. */
export interface Profile extends Input {
  firstName?: string
  lastName?: string
  nickname?: string
}

export interface Member {
  id: string
  contactId: string
  email: string
  /** Members made by an external or social login have none. */
  password?: string
  profile: Profile
  emailVerified: boolean
  awaitsVerification: boolean
  awaitsApproval: boolean
  mustResetPassword: boolean
  /** The mailed code that has not been used yet. */
  code?: string
  createdAt: number
  updatedAt?: number
  lastLoginAt?: number
}

/** The site's members. */
export interface Directory {
  /** The caller has checked that the address is free. */
  add(member: Pick<Member, 'email'> & Partial<Member>): Member
  byId(id: string): Member | undefined
  byEmail(email: string): Member | undefined
  summary(id: string): MemberSummary | undefined
}

export function summaryOf({ id, contactId, email, profile }: Member): MemberSummary {
  return { id, contactId, email, firstName: profile.firstName, lastName: profile.lastName }
}

export function createDirectory(clock: Context['clock']): Directory {
  const ids = new Map<string, Member>()
  const emails = new Map<string, Member>()
  const directory: Directory = {
    add(fields) {
      const member: Member = {
        id: crypto.randomUUID(),
        contactId: crypto.randomUUID(),
        profile: {},
        emailVerified: false,
        awaitsVerification: false,
        awaitsApproval: false,
        mustResetPassword: false,
        createdAt: clock.now(),
        ...fields,
      }
      ids.set(member.id, member)
      emails.set(member.email.toLowerCase(), member)
      return member
    },
    byId: (id) => ids.get(id),
    byEmail: (email) => emails.get(email.toLowerCase()),
    summary(id) {
      const member = ids.get(id)
      return member && summaryOf(member)
    },
  }
  const profile = { firstName: 'Sam', lastName: 'Shopper' }
  directory.add({ ...seedMember, profile, emailVerified: true })
  return directory
}
