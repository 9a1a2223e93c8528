import {
  type Input,
  optionalEnum,
  optionalObject,
  optionalString,
  readList,
  readStrings,
  requireObject,
  violation,
} from '../kernel/body'
import { type Caller, isMerchant } from '../kernel/context'
import { applicationError, forbidden, notModelled } from '../kernel/errors'
import type { Member, Profile } from './directory'
import type { Call, Realm } from './realm'
import { memberView } from './views'

const ADDRESS_FIELDS = [
  'addressLine',
  'addressLine2',
  'city',
  'subdivision',
  'country',
  'postalCode',
]

/** The fields that were sent, and no others. An empty text is a field to clear. */
function readTexts(input: Input, path: string, names: string[], max: number): Input {
  const sent = names.map((name) => [name, optionalString(input[name], `${path}.${name}`, { max })])
  return Object.fromEntries(
    sent.filter(([, text]) => text !== undefined).map(([name, text]) => [name, text || undefined]),
  )
}

function readAddress(value: unknown, index: number): Input {
  const path = `member.contact.addresses[${index}]`
  const input = requireObject(value, path)
  const address = readTexts(input, path, ADDRESS_FIELDS, 200)
  // Guess: a member's country is refused unless it is two capital letters.
  if (address.country && !/^[A-Z]{2}$/.test(String(address.country))) {
    throw violation(`${path}.country`, 'is not a valid country code', 'FORMAT')
  }
  const id = optionalString(input.id, `${path}.id`) || crypto.randomUUID()
  const streetAddress = optionalObject(input.streetAddress, `${path}.streetAddress`)
  return { address: { id, ...address, streetAddress } }
}

function readContact(contact: Input): Profile {
  const path = 'member.contact'
  if (contact.customFields) throw notModelled("a member's custom fields")
  const phones = readStrings(contact.phones, `${path}.phones`)
  const addresses = readList(contact.addresses, `${path}.addresses`).map(readAddress)
  const { jobTitle, ...texts } = readTexts(contact, path, ['birthdate', 'company', 'jobTitle'], 100)
  return {
    ...readTexts(contact, path, ['firstName', 'lastName'], 1000),
    ...texts,
    ...(typeof contact.jobTitle === 'string' && { position: jobTitle }),
    // A list is replaced whole, and an empty one changes nothing.
    ...(phones.length > 0 && { phonesV2: phones.map((phone) => ({ phone })) }),
    ...(addresses.length > 0 && { addresses }),
  }
}

function readChanges(input: Input): Profile {
  const member = requireObject(input.member, 'member')
  const profile = optionalObject(member.profile, 'member.profile') ?? {}
  const privacyStatus = optionalEnum(member.privacyStatus, 'member.privacyStatus', [
    'UNKNOWN',
    'PRIVATE',
    'PUBLIC',
  ])
  const pictures = ['photo', 'cover'].filter((name) =>
    optionalObject(profile[name], `member.profile.${name}`),
  )
  return {
    ...readContact(optionalObject(member.contact, 'member.contact') ?? {}),
    ...readTexts(profile, 'member.profile', ['nickname', 'title'], 1000),
    ...Object.fromEntries(pictures.map((name) => [name, profile[name]])),
    ...(privacyStatus && privacyStatus !== 'UNKNOWN' && { privacyStatus }),
  }
}

/**
 * Guess: a shopper who edits anyone but themselves gets 403, and a merchant who names no member
 * 404.
 */
function editableMember({ directory }: Realm, input: Input, caller: Caller): Member {
  const isOwn = caller.kind === 'member' && caller.id === input.memberId
  if (!isOwn && !isMerchant(caller)) throw forbidden('A member may edit only their own profile.')
  const member = directory.byId(String(input.memberId))
  if (!member) throw applicationError(404, 'MEMBER_NOT_FOUND', 'No member has this id.')
  return member
}

function edit(changesOf: (input: Input) => Profile): Call {
  return (realm, input, caller) => {
    const member = editableMember(realm, input, caller)
    member.profile = { ...member.profile, ...changesOf(input) }
    member.updatedAt = realm.context.clock.now()
    // Guess: an edit answers with the member's full fieldset.
    return { member: memberView(member, ['FULL']) }
  }
}

export const updateMember = edit(readChanges)
export const deletePhones = edit(() => ({ phonesV2: [] }))
export const deleteAddresses = edit(() => ({ addresses: [] }))
