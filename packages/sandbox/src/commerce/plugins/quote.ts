import { identityOf } from '../../events'
import type { Input } from '../../kernel/body'
import type { Cart, Objection, Quote } from '../cart/model'
import { shipsSomething, UnknownMethod } from '../pricing/delivery'
import type { Components } from '../pricing/totals'
import type { Shop } from '../shop'
import type { Wire } from '../wire'
import { readFees, readObjections, readRates } from './answers'
import type { PluginType } from './registry'
import { feesRequest, ratesRequest, validationRequest } from './requests'

export interface QuoteOptions extends Components {
  /** Whom the validations plugin is told it is judging. `false` does not call it. */
  validate?: 'CART' | 'CHECKOUT' | false
}

/**
 * Asks the plugins about a cart. Guess: plugins are asked for rates, then fees, then validations,
 * and each sees what the earlier ones answered. One that fails blocks the order, so that no test
 * overlooks it.
 */
export async function quoteFor(
  shop: Shop,
  cart: Cart,
  { delivery = true, fees = true, validate = 'CART' }: QuoteOptions = {},
): Promise<Quote> {
  const { plugins, currency, context } = shop
  const quote: Quote = { rates: [], fees: [], objections: [] }
  const quoted = { ...cart, quote }
  const failures: Objection[] = []

  async function ask<Entry>(
    componentType: PluginType,
    request: () => Wire,
    read: (body: Input) => Entry[],
  ): Promise<Entry[]> {
    if (!plugins.has(componentType) || !context.site.hasApp || cart.lines.length === 0) return []
    const metadata = {
      instanceId: context.site.instanceId,
      currency: currency.code,
      languages: [cart.locale.language],
      identity: identityOf(cart.owner),
    }
    const { answer, problem } = await plugins.call(
      { componentType, request: request(), metadata },
      read,
    )
    if (problem) failures.push({ severity: 'ERROR', description: problem })
    return answer ?? []
  }

  if (delivery && cart.address?.country && shipsSomething(cart)) {
    const request = (): Wire => ratesRequest(shop, quoted)
    quote.rates = await ask('ECOM_SHIPPING_RATES', request, (body) => readRates(currency, body))
  }
  if (fees) {
    const request = (): Wire => feesRequest(shop, quoted)
    quote.fees = await ask('ECOM_ADDITIONAL_FEES', request, (body) =>
      readFees(currency, cart, body),
    )
  }
  if (validate) {
    const request = (): Wire => validationRequest(shop, quoted, validate)
    quote.objections = await ask('ECOM_VALIDATIONS', request, (body) => readObjections(cart, body))
  }
  quote.objections.unshift(...failures)
  return quote
}

/** A copy of the cart that is ready to be priced. */
export async function withQuote(shop: Shop, cart: Cart, options?: QuoteOptions): Promise<Cart> {
  return { ...cart, quote: await quoteFor(shop, cart, options) }
}

/**
 * Does work that may choose a delivery method. If the cart knows no such method, asks the shipping
 * plugin and starts again from the cart as it is by then, so that no other call's change is lost.
 */
export async function askingCarrier<Result>(
  shop: Shop,
  findCart: () => Cart,
  work: (cart: Cart) => Result,
): Promise<Result> {
  try {
    return work(findCart())
  } catch (error) {
    if (!(error instanceof UnknownMethod)) throw error
    const { rates } = await quoteFor(shop, error.draft, { fees: false, validate: false })
    return work({ ...findCart(), quote: { rates, fees: [], objections: [] } })
  }
}
