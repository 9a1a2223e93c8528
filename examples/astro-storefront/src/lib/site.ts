export const SHOP_NAME = 'Field & Hearth'

/** For prices and dates. */
export const LOCALE = 'en-US'

export function productPath(slug: string): string {
  return `/products/${encodeURIComponent(slug)}`
}

export function loginPath(returnTo: string): string {
  return `/api/session?${new URLSearchParams({ action: 'login', returnTo })}`
}
