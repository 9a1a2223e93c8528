/** Where a login or registration stands. Only `SUCCESS` comes with a session token. */
export const AuthenticationState = {
  UNKNOWN_STATE: 'UNKNOWN_STATE',
  SUCCESS: 'SUCCESS',
  REQUIRE_OWNER_APPROVAL: 'REQUIRE_OWNER_APPROVAL',
  REQUIRE_EMAIL_VERIFICATION: 'REQUIRE_EMAIL_VERIFICATION',
  STATUS_CHECK: 'STATUS_CHECK',
  REQUIRE_MISSING_FIELDS: 'REQUIRE_MISSING_FIELDS',
} as const
export type AuthenticationState = (typeof AuthenticationState)[keyof typeof AuthenticationState]

export const IdentityStatus = {
  UNKNOWN_STATUS: 'UNKNOWN_STATUS',
  PENDING: 'PENDING',
  ACTIVE: 'ACTIVE',
  DELETED: 'DELETED',
  BLOCKED: 'BLOCKED',
  OFFLINE: 'OFFLINE',
} as const
export type IdentityStatus = (typeof IdentityStatus)[keyof typeof IdentityStatus]

/** What a `PENDING` identity waits for. */
export const PendingReason = {
  UNKNOWN_REASON: 'UNKNOWN_REASON',
  PENDING_ADMIN_APPROVAL_REQUIRED: 'PENDING_ADMIN_APPROVAL_REQUIRED',
  PENDING_EMAIL_VERIFICATION_REQUIRED: 'PENDING_EMAIL_VERIFICATION_REQUIRED',
  PENDING_REQUIRED_FIELDS_MISSING: 'PENDING_REQUIRED_FIELDS_MISSING',
} as const
export type PendingReason = (typeof PendingReason)[keyof typeof PendingReason]

export const FactorType = {
  PASSWORD: 'PASSWORD',
  SMS: 'SMS',
  CALL: 'CALL',
  EMAIL: 'EMAIL',
  TOTP: 'TOTP',
  PUSH: 'PUSH',
  WEBAUTHN: 'WEBAUTHN',
  RECOVERY_CODE: 'RECOVERY_CODE',
} as const
export type FactorType = (typeof FactorType)[keyof typeof FactorType]

/** The standing of a factor that a second-factor challenge offers. */
export const FactorStatus = {
  ENABLED: 'ENABLED',
  REQUIRE_ACTIVATION: 'REQUIRE_ACTIVATION',
  REQUIRE_REENROLL: 'REQUIRE_REENROLL',
  ENABLED_BY_RULE: 'ENABLED_BY_RULE',
  DISABLED_BY_RULE: 'DISABLED_BY_RULE',
} as const
export type FactorStatus = (typeof FactorStatus)[keyof typeof FactorStatus]

/** Why a login asks for a second factor. */
export const MfaReason = {
  USER_SETTINGS: 'USER_SETTINGS',
  HIGH_RISK_LOGIN: 'HIGH_RISK_LOGIN',
} as const
export type MfaReason = (typeof MfaReason)[keyof typeof MfaReason]

export const VerificationTarget = {
  EMAIL: 'EMAIL',
} as const
export type VerificationTarget = (typeof VerificationTarget)[keyof typeof VerificationTarget]

export const EmailTag = {
  UNTAGGED: 'UNTAGGED',
  MAIN: 'MAIN',
  HOME: 'HOME',
  WORK: 'WORK',
} as const
export type EmailTag = (typeof EmailTag)[keyof typeof EmailTag]

export const PhoneTag = {
  UNTAGGED: 'UNTAGGED',
  MAIN: 'MAIN',
  HOME: 'HOME',
  MOBILE: 'MOBILE',
  WORK: 'WORK',
  FAX: 'FAX',
} as const
export type PhoneTag = (typeof PhoneTag)[keyof typeof PhoneTag]

export const AddressTag = {
  UNTAGGED: 'UNTAGGED',
  HOME: 'HOME',
  WORK: 'WORK',
  BILLING: 'BILLING',
  SHIPPING: 'SHIPPING',
} as const
export type AddressTag = (typeof AddressTag)[keyof typeof AddressTag]

/** Whether other members can see a profile. */
export const PrivacyStatus = {
  UNDEFINED: 'UNDEFINED',
  PUBLIC: 'PUBLIC',
  PRIVATE: 'PRIVATE',
} as const
export type PrivacyStatus = (typeof PrivacyStatus)[keyof typeof PrivacyStatus]

/** What an identity belongs to. A store's members belong to a `SITE`. */
export const TenantType = {
  UNKNOWN_TENANT_TYPE: 'UNKNOWN_TENANT_TYPE',
  ACCOUNT: 'ACCOUNT',
  SITE: 'SITE',
  ROOT: 'ROOT',
} as const
export type TenantType = (typeof TenantType)[keyof typeof TenantType]

/** Whom an access token stands for. `USER` is someone who runs the site. */
export const SubjectType = {
  UNKNOWN: 'UNKNOWN',
  USER: 'USER',
  VISITOR: 'VISITOR',
  MEMBER: 'MEMBER',
  APP: 'APP',
} as const
export type SubjectType = (typeof SubjectType)[keyof typeof SubjectType]

export const MemberStatus = {
  UNKNOWN: 'UNKNOWN',
  PENDING: 'PENDING',
  APPROVED: 'APPROVED',
  BLOCKED: 'BLOCKED',
  OFFLINE: 'OFFLINE',
} as const
export type MemberStatus = (typeof MemberStatus)[keyof typeof MemberStatus]

/** How much of a member to read. `PUBLIC` has the profile, and `FULL` the contact details too. */
export const MemberFieldset = {
  PUBLIC: 'PUBLIC',
  EXTENDED: 'EXTENDED',
  FULL: 'FULL',
} as const
export type MemberFieldset = (typeof MemberFieldset)[keyof typeof MemberFieldset]
