import { usageError } from './error'
import type { LocaleOptions } from './types'

/** Stands for the multilingual app's instance, as in the platform's own storefront code. */
const NO_INSTANCE = '00000000-0000-0000-0000-000000000000'

function clean(value: string | undefined, form: RegExp, problem: string): string | undefined {
  // An unset variable or URL parameter means the store's own.
  const text = String(value ?? '').trim()
  if (text && !form.test(text)) throw usageError(`${problem}, not "${text}"`)
  return text || undefined
}

/** One spelling for each language and currency, so that they can serve in cache keys. */
export function cleanLocale({ language, currency }: LocaleOptions): LocaleOptions {
  return {
    language: clean(language, /^[a-z]{2,3}([-_]\w{2,4})*$/i, 'language must be a tag such as "fr"')
      ?.toLowerCase()
      .replaceAll('_', '-'),
    currency: clean(
      currency,
      /^[a-z]{3}$/i,
      'currency must be a code such as "EUR"',
    )?.toUpperCase(),
  }
}

/** The platform names a language without its region: `fr` for `fr-ca`. */
export function baseLanguage(tag: string): string {
  return tag.replace(/-.*/, '')
}

/** The header wants a region too: `fr-fr` for `fr`. Not every runtime can tell the usual one. */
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
