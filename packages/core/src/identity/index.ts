export type { LogoutResult } from '../auth/session/shopper-logins'
export type { AuthenticationMethods } from './authentication'
export type {
  LoginCallbackOptions,
  LoginId,
  LoginV2Options,
  LogoutOptions,
  RawHttpResponse,
  RegisterV2Options,
  SignOnOptions,
  SignOnResult,
  VerifyFactorOptions,
} from './authentication-types'
export { authentication, recovery, verification } from './checked/authentication'
export { members } from './checked/members'
export {
  AddressTag,
  AuthenticationState,
  EmailTag,
  FactorStatus,
  FactorType,
  IdentityStatus,
  MemberFieldset,
  MemberStatus,
  MfaReason,
  PendingReason,
  PhoneTag,
  PrivacyStatus,
  SubjectType,
  TenantType,
  VerificationTarget,
} from './enums'
export type { AuthenticationResult, Identity } from './identity-types'
export type { Member, MemberAddress, MemberChanges, MemberContact } from './member-types'
export type { GetCurrentMemberOptions, MembersMethods } from './members'
export type { RecoveryEmailOptions, RecoveryMethods } from './recovery'
export { createLoginFlow } from './sign-in/login-flow'
export type { LoginFlow, LoginFlowOptions, LoginOutcome } from './sign-in/login-flow-types'
export { signOut } from './sign-in/logout'
export { signIn } from './sign-in/sign-in'
export {
  CaptchaSiteKey,
  type LoginErrorCode,
  type LoginFailure,
  type LoginOptions,
  type LoginResult,
  LoginState,
  type OAuthData,
  type RegisterOptions,
  type SignInMethods,
  type StartLoginOptions,
} from './sign-in/types'
export { updateCurrentMember } from './update-current-member'
export type { StartVerificationOptions, VerificationMethods } from './verification'
