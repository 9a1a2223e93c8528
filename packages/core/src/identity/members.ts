import type { Module } from '../http/module'
import type { MemberFieldset } from './enums'
import type { Member, MemberChanges } from './member-types'

export interface GetCurrentMemberOptions {
  /** Wix's default is `['PUBLIC']`, which leaves out the e-mail address and names. */
  fieldsets?: MemberFieldset[]
}

export interface MembersMethods {
  /** The signed-in member. Rejects for a visitor. */
  getCurrentMember(options?: GetCurrentMemberOptions): Promise<Member>
  /** Changes the fields given. An empty `phones` or `addresses` changes nothing: delete them. */
  updateMember(id: string, member: MemberChanges): Promise<Member>
  /** Removes all of a member's phone numbers. */
  deleteMemberPhones(id: string): Promise<Member>
  /** Removes all of a member's addresses. */
  deleteMemberAddresses(id: string): Promise<Member>
}

export const members: Module<MembersMethods> = ({ service }) => {
  const api = service<{ member: Member }>('members')
  return {
    getCurrentMember: (query) => api.get('/v1/members/my', { query, unwrap: 'member' }),
    updateMember: (id, member) =>
      api.patch('/v1/members/{id}', {
        params: { id },
        body: { member: { ...member, id } },
        unwrap: 'member',
      }),
    deleteMemberPhones: (id) =>
      api.delete('/v1/members/{id}/phones', { params: { id }, unwrap: 'member' }),
    deleteMemberAddresses: (id) =>
      api.delete('/v1/members/{id}/addresses', { params: { id }, unwrap: 'member' }),
  }
}
