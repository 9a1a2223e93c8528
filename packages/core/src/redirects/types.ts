import type { Prompt } from './enums'

/** The hosted flows that a redirect can lead to. A request names exactly one. */
export interface RedirectIntents {
  /** `checkoutId` is the id of a V2 cart or of a V1 checkout. */
  ecomCheckout: { checkoutId: string }
  ecomOrderPaymentRequest: { paymentRequestId: string }
  storesProduct: { productSlug: string }
  bookingsCheckout: { slotAvailability: SlotAvailability; timezone?: string }
  bookingsBook: { resourceId?: string }
  eventsCheckout: { reservationId: string; eventSlug: string }
  paidPlansCheckout: { planId: string; checkoutData?: string }
  login: Record<string, never>
  logout: { clientId: string }
  /** An OAuth authorization request. The `signIn` module builds it for you. */
  auth: { authRequest: AuthRequest; prompt?: Prompt }
}

/** One of {@link RedirectIntents}, with the others ruled out. */
export type RedirectIntent = {
  [Name in keyof RedirectIntents]: Pick<RedirectIntents, Name> & {
    [Other in Exclude<keyof RedirectIntents, Name>]?: never
  }
}[keyof RedirectIntents]

export type CreateRedirectSessionOptions = RedirectIntent & {
  callbacks?: RedirectCallbacks
  preferences?: RedirectPreferences
  /** The origin of the page that the shopper leaves. */
  origin?: string
}

/** Your own pages, for the hosted ones to link to. The OAuth app must allow their domains. */
export interface RedirectCallbacks {
  /** Where the shopper lands after finishing or giving up, so it is no proof of payment. */
  postFlowUrl?: string
  /** Replaces the hosted thank-you page. After a store checkout it gets `?orderId=`. */
  thankYouPageUrl?: string
  cartPageUrl?: string
  loginUrl?: string
  bookingsServiceListUrl?: string
  planListUrl?: string
}

export interface RedirectPreferences {
  /** Shows standard pages in place of those designed on the Wix site. */
  useGenericWixPages?: boolean
  /** Whether the shopper stays the same visitor or member on the hosted pages. */
  maintainIdentity?: boolean
  /** Added to the URL of the hosted page. */
  additionalQueryParameters?: Record<string, string>
  checkIfPublish?: boolean
}

export interface AuthRequest {
  clientId: string
  /** Left out with the `web_message` response mode. */
  redirectUri?: string
  responseType?: string
  /** `query`, `fragment` or `web_message`. */
  responseMode?: string
  scope?: string
  state?: string
  nonce?: string
  codeChallenge?: string
  codeChallengeMethod?: string
  /** From a successful login or registration. With it, no login page is shown. */
  sessionToken?: string
  /** The connection id of an identity provider to go straight to. */
  idp?: string
}

/** A slot as the bookings availability query returns it. */
export interface SlotAvailability {
  slot: {
    serviceId?: string
    scheduleId?: string
    sessionId?: string
    eventId?: string
    startDate?: string | Date
    endDate?: string | Date
    timezone?: string
    resource?: { id?: string; name?: string }
    location?: { id?: string; name?: string; formattedAddress?: string; locationType?: string }
  }
  bookable?: boolean
  locked?: boolean
  totalSpots?: number
  openSpots?: number
  waitingList?: { totalSpots?: number; openSpots?: number }
}

export interface RedirectSession {
  id: string
  /** Where to send the browser. Make a new session for each redirect. */
  fullUrl: string
  shortUrl?: string
  /** `fullUrl` in parts. */
  urlDetails?: { endpoint?: string; searchParams?: Record<string, string> }
  sessionToken?: string
}
