import { apiKeyStrategy, createClient, oauthStrategy } from '@handcart/core'
import { orders } from '@handcart/core/ecom'
import {
  type CatalogProduct,
  createCatalog,
  selectVariant,
  type VariantSelection,
  walkProducts,
} from '@handcart/core/storefront'

// `npm test` sets these to its sandbox's.
const { WIX_CLIENT_ID = '', WIX_API_KEY = '', WIX_SITE_ID = '', WIX_BASE_URL } = process.env

export const merchant = createClient({
  auth: apiKeyStrategy({ apiKey: WIX_API_KEY, siteId: WIX_SITE_ID }),
  baseUrl: WIX_BASE_URL,
  modules: { orders },
})

const catalog = createCatalog(
  createClient({ auth: oauthStrategy({ clientId: WIX_CLIENT_ID }), baseUrl: WIX_BASE_URL }),
  { v1Plans: true },
)

export interface Purchase {
  product: CatalogProduct
  selection: VariantSelection
  /** What to type, by the field's name. */
  customText: Record<string, string>
}

function purchaseOf(product: CatalogProduct): Purchase {
  const required = product.options.filter((option) => option.required)
  const choices = {
    ...Object.fromEntries(required.map(({ name, choices }) => [name, choices[0]?.name])),
    ...product.variants.find((variant) => variant.available)?.choices,
  }
  const customText = Object.fromEntries(
    product.textFields
      .filter((field) => field.required)
      .map(({ name, minLength }) => [name, 'A'.repeat(minLength || 1)]),
  )
  const planId = product.planRequired ? product.plans[0]?.id : undefined
  return { product, customText, selection: selectVariant(product, choices, { customText, planId }) }
}

/** Something that can be bought. A product that needs a choice or a text tests more of the shop. */
export async function findPurchase(): Promise<Purchase> {
  let id: string | undefined
  for await (const each of walkProducts(catalog)) {
    if (!each.available) continue
    id = each.id
    if (!each.cartItem) break
  }
  const product = id && (await catalog.getProduct({ id }))
  if (!product) throw new Error('The catalog has no visible product that is in stock.')
  return purchaseOf(product)
}
