import type {
  AddressTag,
  AuthenticationState,
  EmailTag,
  FactorType,
  IdentityStatus,
  PendingReason,
  PhoneTag,
  PrivacyStatus,
} from './enums'

/** The answer to each step of a login, registration or recovery. */
export interface AuthenticationResult {
  state: AuthenticationState
  /** Comes with `SUCCESS`. The `signIn` module trades it for member tokens. */
  sessionToken?: string
  /** Comes with an unfinished state, and is passed to the step that follows. */
  stateToken?: string
  identity?: Identity
  additionalData?: Record<string, CustomValue>
}

/** An account that can sign in. Its `id` is also the member's. */
export interface Identity {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
  email?: { address?: string; isVerified?: boolean }
  status?: { name?: IdentityStatus; reasons?: PendingReason[] }
  identityProfile?: IdentityProfile
  factors?: {
    factorId?: string
    type?: FactorType
    status?: 'INACTIVE' | 'ACTIVE' | 'REQUIRE_REENROLL'
  }[]
  connections?: {
    idpConnection?: { idpConnectionId?: string; idpUserId?: string }
    authenticatorConnection?: { authenticatorConnectionId?: string; reEnrollmentRequired?: boolean }
  }[]
}

/** A person's details. As an input it takes a `Date` for a custom field too. */
export interface IdentityProfile<Time = string> {
  firstName?: string
  lastName?: string
  nickname?: string
  slug?: string
  /** The URL of a picture. */
  picture?: string
  language?: string
  /** `YYYY-MM-DD`. */
  birthdate?: string
  company?: string
  position?: string
  vatId?: string
  labels?: string[]
  /** Whether the person agrees to marketing e-mail. */
  subscription?: boolean
  privacyStatus?: PrivacyStatus
  secondaryEmails?: { email?: string; tag?: EmailTag }[]
  phonesV2?: { phone?: string; countryCode?: string; tag?: PhoneTag }[]
  addresses?: { address?: ProfileAddress; tag?: AddressTag }[]
  customFields?: { name: string; value?: CustomValue<Time> & { boolValue?: boolean } }[]
}

export interface ProfileAddress {
  country?: string
  subdivision?: string
  city?: string
  postalCode?: string
  /** The official SDK calls it `addressLine1`. */
  addressLine?: string
  addressLine2?: string
}

/** A value of any kind. One field is set. */
export interface CustomValue<Time = string> {
  strValue?: string
  numValue?: number
  dateValue?: Time
  listValue?: { value?: CustomValue<Time>[] }
  mapValue?: { value?: Record<string, CustomValue<Time>> }
}
