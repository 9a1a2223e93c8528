import { currencyDigits, type ProductDraft } from '@handcart/core/merchant'
import { stringify } from 'csv-stringify/sync'
import { guardFormula } from '../csv/formulas'
import { count } from '../terminal'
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
  /** What the products so far have that the layout cannot hold. */
  notes(): string[]
}

/** A slug that Wix made from a name has the same letters and digits. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
}

/** Takes out what neither layout can hold. */
function writable(draft: ProductDraft, leaveOut: LeaveOut): ProductDraft {
  const hasSeparator = (lists: ProductDraft['modifiers'] = []): boolean =>
    lists.some(({ choices = [] }) => choices.some((choice) => nameOf(choice).includes(';')))
  if (draft.digital) leaveOut('the digital product type')
  if (draft.slug && lettersOf(draft.slug) !== lettersOf(draft.name ?? '')) leaveOut('custom slugs')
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
    notes: () =>
      [...handlesByLoss].map(([what, handles]) => {
        const [first] = handles
        return `The ${layout.toUpperCase()} layout has no place for ${what}: ${count(handles.size, 'product')}, such as ${first}.`
      }),
  }
}
