import { usageError } from '../errors/error'
import type { LocaleOptions } from './types'

/** Stands for the multilingual app's instance, as in Wix's own storefront code. */
const NO_INSTANCE = '00000000-0000-0000-0000-000000000000'

/** One spelling for each language and currency, so that they can serve in cache keys. */
export function cleanLocale(options: LocaleOptions): LocaleOptions {
  // An unset variable or URL parameter means the store's own.
  const language =
    `${options.language ?? ''}`.trim().toLowerCase().replaceAll('_', '-') || undefined
  const currency = `${options.currency ?? ''}`.trim().toUpperCase() || undefined
  if (language && !/^[a-z]{2,3}(-\w{2,4})*$/.test(language)) {
    throw usageError('language must be a tag such as "fr"')
  }
  if (currency && !/^[A-Z]{3}$/.test(currency)) {
    throw usageError('currency must be a code such as "EUR"')
  }
  return { language, currency }
}

/** Wix names a language without its region: `fr` for `fr-ca`. */
export function baseLanguage(tag: string): string {
  return tag.replace(/-.*/, '')
}

/** The header wants a region too: `fr-fr` for `fr`. Some runtimes cannot look one up. */
function withRegion(tag: string): string {
  const region = !tag.includes('-') && Intl.Locale && new Intl.Locale(tag).maximize().region
  return region ? `${tag}-${region.toLowerCase()}` : tag
}

export function localeHeaders({ language, currency }: LocaleOptions): Record<string, string> {
  return {
    ...(language && {
      'x-wix-linguist': `${baseLanguage(language)}|${withRegion(language)}|false|${NO_INSTANCE}`,
    }),
    ...(currency && { 'x-wix-currency': currency }),
  }
}
