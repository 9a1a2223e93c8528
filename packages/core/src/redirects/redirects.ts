import { HandcartError, isHandcartError, usageError } from '../errors/error'
import { baseLanguage } from '../http/locale'
import type { Module } from '../http/module'
import type { CreateRedirectSessionOptions, RedirectIntents, RedirectSession } from './types'

export interface RedirectsMethods {
  /**
   * Makes the URL of a hosted page that knows the calling visitor or member. The site behind the
   * store must be published.
   *
   * @example
   * const { fullUrl } = await client.redirects.createRedirectSession({
   *   ecomCheckout: { checkoutId: cart.id },
   *   callbacks: { postFlowUrl: location.origin },
   * })
   */
  createRedirectSession(options: CreateRedirectSessionOptions): Promise<RedirectSession>
}

const INTENTS: (keyof RedirectIntents)[] = [
  'ecomCheckout',
  'ecomOrderPaymentRequest',
  'storesProduct',
  'bookingsCheckout',
  'bookingsBook',
  'eventsCheckout',
  'paidPlansCheckout',
  'login',
  'logout',
  'auth',
]

/** An unpublished site answers with a bare 500, which reads like an outage. */
function explainUnpublishedSite(error: unknown): never {
  if (!isHandcartError(error) || !/No Public URL Found/i.test(error.message)) throw error
  throw new HandcartError(error.kind, `${error.message}. Publish the Wix site first`, error)
}

/** Opens the hosted page in the client's language, unless the caller names another. */
function inLanguage(
  options: CreateRedirectSessionOptions,
  language: string,
): CreateRedirectSessionOptions {
  const { preferences } = options
  const additionalQueryParameters = {
    lang: baseLanguage(language),
    ...preferences?.additionalQueryParameters,
  }
  return { ...options, preferences: { ...preferences, additionalQueryParameters } }
}

export const redirects: Module<RedirectsMethods> = ({ service, language }) => ({
  async createRedirectSession(body) {
    const given = INTENTS.filter((intent) => body?.[intent])
    if (given.length !== 1) {
      throw usageError(
        `A redirect takes exactly one of ${(given.length ? given : INTENTS).join(', ')}`,
      )
    }
    const { post } = service('redirects', { explain: explainUnpublishedSite })
    const { redirectSession }: { redirectSession?: RedirectSession } = await post(
      '/v1/redirect-session',
      { body: language ? inLanguage(body, language) : body },
    )
    if (!redirectSession?.fullUrl) {
      throw new HandcartError('system', 'Url was not successfully created for this request')
    }
    return redirectSession
  },
})
