export { cookieStorage } from './auth/storage/cookie-storage'
export type { CookieOptions } from './auth/storage/cookies'
export { memoryStorage } from './auth/storage/storage'
export { wrapStorage } from './auth/storage/wrap-storage'
export { type ApiKeyStrategyOptions, apiKeyStrategy } from './auth/strategies/api-key-strategy'
export { type AppStrategyOptions, appStrategy } from './auth/strategies/app-strategy'
export { type BorrowedAuthOptions, borrowedAuth } from './auth/strategies/borrowed-auth'
export { type OAuthStrategyOptions, oauthStrategy } from './auth/strategies/oauth-strategy'
export {
  type OfficialAuth,
  type OfficialAuthOptions,
  officialAuth,
} from './auth/strategies/official-auth'
export {
  type ServerSessionStrategyOptions,
  serverSessionStrategy,
} from './auth/strategies/server-session-strategy'
export type { AuthStrategy } from './auth/strategy'
export {
  type CryptoSupply,
  type OAuthSession,
  type Session,
  type SessionAuth,
  type SessionSnapshot,
  TokenRole,
  type TokenStorage,
  type Tokens,
} from './auth/types'
export { type AppClientsOptions, createAppClients } from './client/app-clients'
export { createClient } from './client/create-client'
export type {
  AnyClient,
  BaseClient,
  Client,
  ClientOptions,
  GraphqlResult,
  Modules,
} from './client/types'
export {
  type ErrorDetails,
  type ErrorFacts,
  HandcartError,
  type HandcartErrorKind,
  isHandcartError,
} from './errors/error'
export { type FieldViolation, ViolatedRule } from './errors/violations'
export type { Module, ServicePrefixes } from './http/module'
export type {
  CallOptions,
  FetchOptions,
  LocaleOptions,
  RequestEvent,
  RequestOptions,
  ResponseEvent,
  TransportOptions,
} from './http/types'
