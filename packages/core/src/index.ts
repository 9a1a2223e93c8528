export { type ApiKeyStrategyOptions, apiKeyStrategy } from './auth/api-key-strategy'
export type { AuthStrategy } from './auth/strategy'
export { createClient } from './client/create-client'
export type * from './client/types'
export {
  type ErrorDetails,
  type ErrorFacts,
  type FieldViolation,
  HandcartError,
  type HandcartErrorKind,
  isHandcartError,
  ViolatedRule,
} from './http/error'
export type { Module, ServiceName, ServicePrefixes } from './http/module'
export type {
  CallOptions,
  HttpMethod,
  RequestEvent,
  RequestOptions,
  ResponseEvent,
  TransportOptions,
} from './http/types'
