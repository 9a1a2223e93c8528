import type { MemberStatus } from './enums'
import type { ProfileAddress } from './identity-types'

/** A site's member. Which fields are there depends on the fieldset asked for. */
export interface Member {
  id: string
  createdDate?: string
  updatedDate?: string
  lastLoginDate?: string
  loginEmail?: string
  loginEmailVerified?: boolean
  status?: MemberStatus
  privacyStatus?: 'UNKNOWN' | 'PRIVATE' | 'PUBLIC'
  activityStatus?: 'UNKNOWN' | 'ACTIVE' | 'MUTED'
  /** What other members can see. */
  profile?: {
    nickname?: string
    slug?: string
    title?: string
    photo?: MemberImage
    cover?: MemberImage
  }
  contactId?: string
  contact?: MemberContact
}

export interface MemberContact {
  firstName?: string
  lastName?: string
  emails?: string[]
  phones?: string[]
  addresses?: MemberAddress[]
  /** `YYYY-MM-DD`. */
  birthdate?: string
  company?: string
  jobTitle?: string
  customFields?: Record<string, { name?: string; value?: unknown }>
}

export interface MemberAddress extends ProfileAddress {
  id?: string
  streetAddress?: { name?: string; number?: string }
}

/** What a member can edit. Fields that are left out stay as they are, and `''` clears one. */
export interface MemberChanges {
  /** `phones` and `addresses` are replaced whole. */
  contact?: Omit<MemberContact, 'emails'>
  profile?: Omit<NonNullable<Member['profile']>, 'slug'>
  privacyStatus?: 'PRIVATE' | 'PUBLIC'
}

export interface MemberImage {
  id?: string
  url?: string
  width?: number
  height?: number
  offsetX?: number
  offsetY?: number
}
