import type { LocaleOptions } from '@handcart/core'
import type { CartV2 } from '@handcart/core/ecom'
import { type CatalogProductSummary, createCatalog } from '@handcart/core/storefront'
import { filledCart } from './cart-assumptions'
import { needVersion } from './catalog-checks'
import { need, skip } from './check'
import type { Visit } from './visit'

/** The first page again, with each product beside itself as the store shows it by default. */
async function listAgain(
  { client, found }: Visit,
  locale: LocaleOptions,
): Promise<[plain: CatalogProductSummary, local: CatalogProductSummary][]> {
  const plain = new Map(need(found.products, 'the product list').map((each) => [each.id, each]))
  const { items } = await createCatalog(client.withOptions(locale)).listProducts()
  return items.flatMap((local) => {
    const before = plain.get(local.id)
    return before ? [[before, local]] : []
  })
}

export async function languageHeader(visit: Visit): Promise<string> {
  const pairs = await listAgain(visit, { language: need(visit.target.language, '--language') })
  const [plain, local] =
    pairs.find(([before, after]) => before.name !== after.name) ??
    skip('no name on the first page changed, which proves nothing unless one is translated')
  return `"${plain.name}" became "${local.name}"`
}

export async function currencyHeader(visit: Visit): Promise<string> {
  const currency = need(visit.target.currency, '--currency').trim().toUpperCase()
  const pairs = await listAgain(visit, { currency })
  const [{ price: before }, { price: after }] = need(
    pairs.find(([{ price }]) => Number(price.amount) > 0),
    'a product with a price',
  )
  if (before.currency === currency) skip(`needs another currency than the store's own, ${currency}`)
  if (after.currency !== currency) throw new Error(`Prices stay in ${after.currency}`)
  if (Number(after.amount) === Number(before.amount)) {
    throw new Error(
      `${before.amount} ${before.currency} is labelled ${currency} without being converted`,
    )
  }
  return `${before.amount} ${before.currency} became ${after.amount} ${currency}`
}

/** The cart as a shopper finds it after switching to another language or currency. */
async function cartIn(visit: Visit, locale: LocaleOptions): Promise<CartV2> {
  await filledCart(visit)
  return visit.client.withOptions(locale).currentCartV2.refreshCurrentCart()
}

const baseLanguage = (tag = ''): string =>
  tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, '')

export async function cartLanguage(visit: Visit): Promise<string> {
  const language = need(visit.target.language, '--language')
  const { businessInfo, customerInfo } = await cartIn(visit, { language })
  const wanted = baseLanguage(language)
  if (baseLanguage(businessInfo?.languageCode) === wanted) {
    skip(`needs another language than the store's own, ${wanted}`)
  }
  const found = baseLanguage(customerInfo?.languageCode)
  if (found !== wanted) throw new Error(`The cart's language is ${found || 'not set'}`)
  return `the cart's language became ${found}`
}

export async function cartCurrency(visit: Visit): Promise<string> {
  const currency = need(visit.target.currency, '--currency').trim().toUpperCase()
  const { businessInfo, customerInfo, subtotal } = await cartIn(visit, { currency })
  const own = businessInfo?.currencyCode
  if (own === currency) skip(`needs another currency than the store's own, ${currency}`)
  const found = customerInfo?.currencyCode ?? own
  if (found !== currency) throw new Error(`The cart stays in ${found}`)
  const { amount, convertedAmount = amount } = subtotal ?? {}
  if (!Number(amount)) skip('needs an item with a price')
  if (Number(convertedAmount) === Number(amount)) {
    throw new Error(`${amount} ${own} is labelled ${currency} without being converted`)
  }
  return `${amount} ${own} became ${convertedAmount} ${currency}`
}

export async function priceBoundsInCurrency(visit: Visit): Promise<string> {
  needVersion(visit, 'v3')
  const currency = need(visit.target.currency, '--currency')
  const { id } = need(
    visit.found.products?.find(({ price }) => Number(price.amount) > 0),
    'a product with a price',
  )
  // In a large store the catalog converts bounds to the store's currency, which Wix must filter in.
  const { products: [own] = [] } = await visit.client.productsV3.searchProducts({ filter: { id } })
  const amount = need(own?.actualPriceRange?.minValue?.amount, 'a price range')
  const bounds = ['$gte', '$lte'].map((end) => ({
    'actualPriceRange.minValue.amount': { [end]: amount },
  }))
  const { products = [] } = await visit.client
    .withOptions({ currency })
    .productsV3.searchProducts({ filter: { $and: [{ id }, ...bounds] } })
  const price = `${amount} in the store's currency`
  if (!products.length) throw new Error(`A product at ${price} was not found by that price`)
  return `a product was found at ${price}`
}
