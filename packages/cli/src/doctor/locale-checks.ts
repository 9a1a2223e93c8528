import type { LocaleOptions } from '@handcart/core'
import { type CatalogProductSummary, createCatalog } from '@handcart/core/storefront'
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
