export type { BackInStockControls, BackInStockRequest } from './back-in-stock'
export type { CatalogControls } from './catalog'
export type { ProductSnapshot } from './catalog/controls'
export type { ProductDraft } from './catalog/drafts/types'
export type {
  CartSnapshot,
  CheckoutDetails,
  CompletedCheckout,
  Order,
  PluginCall,
  ShopControls,
} from './commerce'
export {
  type Claims,
  createSigner,
  type Delivery,
  type DeliveryAttempt,
  type EventInput,
  type EventKind,
  type PluginCallInput,
  type SignedIdentity,
  type Signer,
  type SignerOptions,
  type SubscribeOptions,
  type WebhookControls,
  type WebhookTarget,
} from './events'
export type { Fault, FaultControls } from './gateway/faults'
export type { Listener } from './gateway/listen'
export type { LoggedRequest } from './gateway/request-log'
export type { LoginCredentials, MemberControls, NewMember } from './identity/controls'
export type { Mail } from './identity/mailbox'
export type { Clock } from './kernel/clock'
export type { Caller, MemberSummary } from './kernel/context'
export type { Latency, RateLimit, SandboxOptions, SandboxSwitches } from './options'
export { createSandbox, type Sandbox } from './sandbox'
