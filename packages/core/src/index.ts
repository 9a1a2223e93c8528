export { type ApiKeyStrategyOptions, apiKeyStrategy } from './auth/api-key-strategy'
export { type AppStrategyOptions, appStrategy } from './auth/app-strategy'
export { cookieStorage } from './auth/cookie-storage'
export type { CookieOptions } from './auth/cookies'
export { type OAuthStrategyOptions, oauthStrategy } from './auth/oauth-strategy'
export { type OfficialAuth, type OfficialAuthOptions, officialAuth } from './auth/official-auth'
export {
  type ServerSessionStrategyOptions,
  serverSessionStrategy,
} from './auth/server-session-strategy'
export { memoryStorage } from './auth/storage'
export type { AuthStrategy } from './auth/strategy'
export {
  type AccessToken,
  type CryptoSupply,
  type OAuthSession,
  type RefreshToken,
  type Session,
  type SessionAuth,
  type SessionSnapshot,
  TokenRole,
  type TokenStorage,
  type Tokens,
} from './auth/types'
export { wrapStorage } from './auth/wrap-storage'
export { type AppClientsOptions, createAppClients } from './client/app-clients'
export { createClient } from './client/create-client'
export type * from './client/types'
export {
  type ErrorDetails,
  type ErrorFacts,
  HandcartError,
  type HandcartErrorKind,
  isHandcartError,
} from './http/error'
export type { Module, ServiceName, ServicePrefixes } from './http/module'
export type {
  CallOptions,
  FetchOptions,
  HttpMethod,
  LocaleOptions,
  RequestEvent,
  RequestOptions,
  ResponseEvent,
  TransportOptions,
} from './http/types'
export { type FieldViolation, ViolatedRule } from './http/violations'
