export function productPath(slug: string): string {
  return `/products/${encodeURIComponent(slug)}`
}

export function categoryPath(slug: string): string {
  return `/categories/${encodeURIComponent(slug)}`
}

/** Where the hosted checkout sends shoppers back to. */
export const CHECKOUT_URLS = { thankYouUrl: '/thank-you', cartUrl: '/cart' }
