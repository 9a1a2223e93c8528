const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']

/** Regions that browsers can name, and that are no countries in ISO 3166. */
const NOT_COUNTRIES = 'AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' ')

/** The countries by name. The browser knows them, so the shop downloads no list. */
export function listCountries(language = 'en'): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' })
  return (
    LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
      // A locale replaces a retired code, such as DD, with today's.
      .filter((code) => new Intl.Locale(`und-${code}`).region === code)
      .map((code) => ({ code, name: names.of(code) ?? '' }))
      .filter(({ code, name }) => name && !NOT_COUNTRIES.includes(code))
      .sort((one, other) => one.name.localeCompare(other.name, language))
  )
}
