import { usageError } from '../errors/error'

export function inBrowser(): boolean {
  return typeof document !== 'undefined'
}

/** Merchant secrets in a page or a mobile app can be read by everyone who loads it. */
export function refuseInBrowser(secret: string, allowed?: boolean): void {
  if (!allowed && (inBrowser() || globalThis.navigator?.product === 'ReactNative')) {
    throw usageError(
      `${secret} gives full access to the store and must stay on a server. ` +
        'Use oauthStrategy here, or pass dangerouslyAllowBrowser: true.',
    )
  }
}
