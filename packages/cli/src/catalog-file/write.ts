import { currencyDigits, type ProductDraft } from '@handcart/core/merchant'
import { stringify } from 'csv-stringify/sync'
import { guardFormula } from '../csv/formulas'
import { firstOf } from '../terminal'
import { nameOf } from './choices'
import type { Cells, LeaveOut } from './layout'
import { V1_COLUMNS, writeV1Product } from './write-v1'
import { V3_COLUMNS, writeV3Product } from './write-v3'

const LAYOUTS = {
  v1: { columns: V1_COLUMNS, writeProduct: writeV1Product },
  v3: { columns: V3_COLUMNS, writeProduct: writeV3Product },
}

export interface CatalogWriter {
  header: string
  /** The lines of one product. */
  write(draft: ProductDraft): string
  /** What the layout cannot hold, with the products so far that have it. */
  notes(maxHandles: number): string[]
}

/** A slug that Wix made from a name has the same letters and digits. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
}

/** Names what neither layout has a column for. */
function reportLosses(draft: ProductDraft, leaveOut: LeaveOut): void {
  const { slug, name = '', modifiers = [], notCopied = [] } = draft
  const categories = (draft.categories ?? []).filter((each) => typeof each !== 'string')
  const priced = modifiers.flatMap((modifier) => [modifier, ...(modifier.choices ?? [])])
  if (draft.digital) leaveOut('the digital product type')
  if (slug && lettersOf(slug) !== lettersOf(name)) leaveOut('custom slugs')
  if (draft.seo?.title || draft.seo?.description) leaveOut('SEO settings')
  if (priced.some((each) => typeof each !== 'string' && each.surcharge)) {
    leaveOut("modifiers' surcharges")
  }
  if (categories.some(({ visible }) => visible === false)) leaveOut('the hiding of a category')
  if (categories.some(({ parent }) => parent)) leaveOut('the nesting of categories')
  if (!draft.options?.length && draft.variants?.[0]?.visible === false) {
    leaveOut("the hiding of a product's only variant")
  }
  for (const feature of notCopied) leaveOut(feature)
}

/** Takes out what neither layout can hold. */
function writable(draft: ProductDraft, leaveOut: LeaveOut): ProductDraft {
  const hasSeparator = (lists: ProductDraft['modifiers'] = []): boolean =>
    lists.some(({ choices = [] }) => choices.some((choice) => nameOf(choice).includes(';')))
  if (!hasSeparator(draft.options) && !hasSeparator(draft.modifiers)) return draft
  leaveOut('choices with a semicolon in a name')
  return hasSeparator(draft.options)
    ? {
        handle: draft.handle,
        name: draft.name,
        description: draft.description,
        visible: draft.visible,
      }
    : { ...draft, modifiers: undefined }
}

export interface WriterOptions {
  layout: 'v1' | 'v3'
  currency?: string
  /** Adds a column for it, so that a store in another currency refuses the file. */
  namesCurrency: boolean
}

export function createCatalogWriter({
  layout,
  currency,
  namesCurrency,
}: WriterOptions): CatalogWriter {
  const { writeProduct, columns: own } = LAYOUTS[layout]
  const columns = namesCurrency ? [...own, 'currency'] : own
  const handlesByLoss = new Map<string, Set<string>>()
  return {
    // Without the byte order mark, Excel reads the file in the system's encoding.
    header: stringify([columns], { bom: true }),
    write(draft) {
      const leaveOut: LeaveOut = (what) => {
        handlesByLoss.set(what, (handlesByLoss.get(what) ?? new Set<string>()).add(draft.handle))
      }
      reportLosses(draft, leaveOut)
      const [product, ...parts] = writeProduct(
        writable(draft, leaveOut),
        leaveOut,
        currencyDigits(currency),
      )
      const rows: Cells[] = [{ ...product, currency }, ...parts]
      const lines = rows.map((cells) =>
        columns.map((name) => guardFormula(String(cells[name] ?? ''))),
      )
      return stringify(lines, { quoted_match: /[\r\n]/ })
    },
    notes: (maxHandles) =>
      [...handlesByLoss].map(([what, handles]) => {
        const named = firstOf([...handles], maxHandles, '--json lists all').join(', ')
        return `The ${layout.toUpperCase()} layout has no place for ${what}: ${named}.`
      }),
  }
}
