export { type CartHandler, type CartHandlerOptions, createCartHandler } from './cart-handler'
export {
  type CookieJar,
  type CookieSession,
  type RequestSession,
  type RequestSessionOptions,
  requestSession,
} from './request-session'
export {
  createSessionHandler,
  type SessionHandler,
  type SessionHandlerOptions,
} from './session-handler'
