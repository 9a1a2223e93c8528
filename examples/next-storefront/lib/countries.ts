import { SITE } from './site'

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
/** `Intl` has names for these, but they are not countries in ISO 3166. */
const NOT_COUNTRIES = /AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ/

/** Every country by name. `Intl` has no list of them, so this asks it about each code. */
export function listCountries(): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(SITE.locale, { type: 'region', fallback: 'none' })
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .flatMap((code) => {
      const name = names.of(code)
      // A withdrawn code, such as UK, is replaced by its successor.
      const isCurrent = new Intl.Locale(`und-${code}`).region === code
      return name && isCurrent && !NOT_COUNTRIES.test(code) ? { code, name } : []
    })
    .sort((a, b) => a.name.localeCompare(b.name, SITE.locale))
}
