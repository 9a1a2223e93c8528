const OURS = "export { createClient, oauthStrategy } from '@handcart/core'"
const OFFICIAL = "export { createClient, OAuthStrategy } from '@wix/sdk'"
const OFFICIAL_CART = `${OFFICIAL}
  export { currentCartV2 } from '@wix/ecom'
  export { redirects } from '@wix/redirects'`

/** What typical pages import from each SDK for the same job, and our limit in gzipped bytes. */
export const PAGES = {
  'Cart store': {
    limit: 15_000,
    ours: { entry: `${OURS}\nexport { createCartStore } from '@handcart/core/storefront'` },
    official: { entry: OFFICIAL_CART },
  },
  'React cart': {
    limit: 16_000,
    ours: {
      entry: `${OURS}\nexport { CartProvider, useCart, useCheckout } from '@handcart/react'`,
    },
    official: { entry: OFFICIAL_CART },
    hydrogen: { entry: "export { CartProvider, useCart } from '@shopify/hydrogen-react'" },
  },
  'React shop': {
    limit: 30_000,
    ours: {
      entry: `${OURS}
        export { HandcartProvider, useCart, useCheckout, useProducts, useProduct, useCategories,
          useVariantSelection } from '@handcart/react'`,
      route: "export { useAuth, useMember, useOrders } from '@handcart/react'",
    },
    official: {
      entry: `${OFFICIAL_CART}
        export { productsV3 } from '@wix/stores'
        export { categories } from '@wix/categories'`,
      route: `export { members } from '@wix/members'
        export { orders } from '@wix/ecom'`,
    },
  },
  'Product reads': {
    limit: 10_000,
    ours: { entry: `${OURS}\nexport { productsV3 } from '@handcart/core/stores'` },
    official: { entry: `${OFFICIAL}\nexport { productsV3 } from '@wix/stores'` },
  },
}
