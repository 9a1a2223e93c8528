import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { type MembersMethods, members as uncheckedMembers } from '../members'

/** The profile and contact details of the signed-in member. */
export const members: Module<MembersMethods> = (context) =>
  checked(
    uncheckedMembers(context),
    {
      getCurrentMember: [{ fieldsets: true }],
      updateMember: [
        true,
        {
          contact: {
            firstName: true,
            lastName: true,
            phones: true,
            addresses: 'open',
            birthdate: true,
            company: true,
            jobTitle: true,
            customFields: true,
            $read: 'emails',
          },
          profile: { nickname: true, title: true, photo: 'open', cover: 'open', $read: 'slug' },
          privacyStatus: true,
          $read: 'createdDate',
        },
      ],
    },
    { asCallbacks: true },
  )
