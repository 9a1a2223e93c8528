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
  addresses?: (ProfileAddress & {
    id?: string
    streetAddress?: { name?: string; number?: string }
  })[]
  /** `YYYY-MM-DD`. */
  birthdate?: string
  company?: string
  jobTitle?: string
  customFields?: Record<string, { name?: string; value?: unknown }>
}

export interface MemberImage {
  id?: string
  url?: string
  width?: number
  height?: number
  offsetX?: number
  offsetY?: number
}
