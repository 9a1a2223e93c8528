import type { Module } from '../http/module'
import type { MemberFieldset } from './enums'
import type { Member } from './member-types'

export interface GetCurrentMemberOptions {
  /** The platform's default is `['PUBLIC']`, which leaves out the e-mail address and names. */
  fieldsets?: MemberFieldset[]
}

export interface MembersMethods {
  /** The signed-in member. Rejects for a visitor. */
  getCurrentMember(options?: GetCurrentMemberOptions): Promise<Member>
}

/** The profile and contact details of the signed-in member. */
export const members: Module<MembersMethods> = ({ service }) => ({
  getCurrentMember: (query) =>
    service<{ member: Member }>('members').get('/v1/members/my', { query, unwrap: 'member' }),
})
