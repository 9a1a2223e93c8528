import type { Module } from '../http/module'
import { refuseUnknown } from '../values/arguments'
import type { Member, MemberAddress, MemberChanges } from './member-types'
import { members } from './members'

/** A copy whose text fields have no spaces around them. */
function trimmed<Fields extends object | undefined>(fields: Fields): Fields {
  if (!fields) return fields
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.trim() : value,
  ])
  return Object.fromEntries(entries) as Fields
}

function cleanAddress(typed: MemberAddress): MemberAddress {
  const address = trimmed(typed)
  const street = trimmed(address.streetAddress)
  return {
    ...address,
    streetAddress: street?.name || street?.number ? street : undefined,
    country: address.country?.toUpperCase() || undefined,
  }
}

function isFilledIn({ id: _id, ...fields }: MemberAddress): boolean {
  return Object.values(fields).some(Boolean)
}

/**
 * Saves a form's changes to the signed-in member. Text is trimmed, and blank phones and addresses
 * are left out. Unlike `members.updateMember`, a list that is empty clears what the member had.
 *
 * @example
 * ```ts
 * await updateCurrentMember(client, { contact: { firstName: 'Ada', phones: [] } })
 * ```
 */
export async function updateCurrentMember(
  client: { use<Methods>(module: Module<Methods>): Methods },
  changes: MemberChanges,
): Promise<Member> {
  refuseUnknown(changes, { contact: true, profile: true, privacyStatus: true })
  const api = client.use(members)
  const contact = trimmed(changes.contact)
  const phones = contact?.phones?.map((phone) => phone.trim()).filter(Boolean)
  const addresses = contact?.addresses?.map(cleanAddress).filter(isFilledIn)

  const { id } = await api.getCurrentMember()
  // The update goes first: if it is refused, nothing has been deleted.
  let member = await api.updateMember(id, {
    ...changes,
    profile: trimmed(changes.profile),
    contact: contact && { ...contact, phones, addresses },
  })
  if (phones?.length === 0) member = await api.deleteMemberPhones(id)
  if (addresses?.length === 0) member = await api.deleteMemberAddresses(id)
  return member
}
