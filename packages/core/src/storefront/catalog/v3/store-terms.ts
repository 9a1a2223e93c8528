import { currencyDigits } from '../../../money/currency'
import type { PagingMetadata } from '../../../query/types'
import { safeColor } from '../../markup/safe-values'
import type { Money } from '../../types'
import type { Listing } from '../listing'
import { isListed } from '../matches'
import { queryAll } from '../paging'
import { ignoreDenial } from '../refusals'
import type { SourceContext } from '../source'
import { commonValues, conditionsOf, firstByPrice, type ListingV3 } from './search'

interface Customization {
  name?: string
  choicesSettings?: { choices?: { id?: string; name?: string; colorCode?: string }[] }
}

interface StoreOption {
  name: string
  choices: { id: string; name: string; color?: string }[]
}

/** The store's options. Only these tell which option a choice id belongs to. */
export function readOptions(context: SourceContext): Promise<StoreOption[]> {
  const { service, recent, language, signal } = context
  async function read(): Promise<StoreOption[]> {
    const all = await queryAll({ customizationType: 'PRODUCT_OPTION' }, 100, async (query) => {
      const page: { customizations?: Customization[]; pagingMetadata?: PagingMetadata } =
        await service('stores').read('/v3/customizations/query', { body: { query } })
      return [page.customizations, page.pagingMetadata]
    })
    return all.map(({ name = '', choicesSettings }) => ({
      name,
      choices: (choicesSettings?.choices ?? []).map(({ id = '', name = '', colorCode }) => ({
        id,
        name,
        color: safeColor(colorCode),
      })),
    }))
  }
  return recent.get(`options ${language}`, read, signal)
}

/** A name would match under any option: waist 32 would find length 32. */
async function findChoiceIds(
  context: SourceContext,
  choices: Record<string, string[]>,
): Promise<ListingV3['choiceIds']> {
  const options = await readOptions(context).catch(ignoreDenial)
  if (!options) return undefined
  const idsOf = (option: string, wanted: string[]): string[] =>
    options
      .flatMap(({ name, choices }) => (isListed(name, [option]) ? choices : []))
      .flatMap(({ id, name }) => (isListed(name, wanted) ? id : []))
  return Object.fromEntries(
    Object.entries(choices).map(([option, wanted]) => [option, idsOf(option, wanted)]),
  )
}

/** Wix finds a brand only by its exact spelling, so this adds the store's own. */
async function spellBrands(context: SourceContext, brands: string[]): Promise<string[]> {
  const { recent, language, signal } = context
  const read = (): ReturnType<typeof commonValues> =>
    commonValues(context, conditionsOf({}), 'brand.name')
  const counts = await recent.get(`brands ${language}`, read, signal).catch(ignoreDenial)
  const own = counts?.flatMap(([name]) => (isListed(name, brands) ? name : [])) ?? []
  return [...new Set([...brands, ...own])]
}

/** How many minor units, such as cents, make one of the currency. */
function unitsIn({ currency }: Money): number {
  return 10 ** currencyDigits(currency)
}

/** V3 filters in the store's currency. The dearest product, read in both, gives the rate. */
async function convertBounds(context: SourceContext, listing: Listing): Promise<Partial<Listing>> {
  const { minPrice, maxPrice } = listing
  if (!context.currency || !(minPrice || maxPrice)) return {}
  const [shown, own] = await Promise.all(
    [context, context.inStoreCurrency()].map((it) => firstByPrice(it, {}, 'DESC')),
  )
  if (!shown || !own || shown.amount === own.amount || !+shown.amount) return {}
  const units = unitsIn(own)
  // Shown prices are rounded, so each end allows half a minor unit, and so does the rate.
  const half = 0.5 / unitsIn(shown)
  const convert = (bound: string, slack: number): number =>
    ((+bound + slack) / (+shown.amount - slack)) * +own.amount * units
  return {
    minPrice: minPrice && `${Math.ceil(convert(minPrice, -half)) / units}`,
    maxPrice: maxPrice && `${Math.floor(convert(maxPrice, half)) / units}`,
  }
}

/** Puts the shopper's brands, choices and price bounds in the terms that V3 filters by. */
export async function inStoreTerms(context: SourceContext, listing: Listing): Promise<ListingV3> {
  const [brands, choiceIds, bounds] = await Promise.all([
    listing.brands && spellBrands(context, listing.brands),
    listing.choices && findChoiceIds(context, listing.choices),
    convertBounds(context, listing),
  ])
  return { ...listing, ...bounds, brands, choiceIds }
}
