import type { ProductDraft, VariantDraft, VariantValues } from '@handcart/core/merchant'
import type { Row } from '../../csv/row'
import { unlessEmpty } from '../layout'
import { readPictures, readV3Product, readValues } from '../read-v3'

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** The store takes HTML, in which typed lines would run together and `<` would open a tag. */
function asHtml(text: string): string {
  if (/<\/[a-z]|<(br|p|img)\b/i.test(text) || !/[\r\n<]/.test(text)) return text
  return text
    .replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? sign)
    .split(/\s*[\r\n]\s*/)
    .map((line) => `<p>${line}</p>`)
    .join('')
}

/** A reduced price makes the other one the regular price. A blank or zero ends a markdown. */
function readMarkdown(row: Row, { price }: VariantValues): VariantValues {
  if (!row.has('salePrice')) return {}
  const reduced = row.amount('salePrice')
  if (!reduced || reduced === '0' || reduced === price) return price ? { compareAtPrice: null } : {}
  if (row.isBlank('price')) row.refuse('price', 'A reduced price needs the regular one.')
  else if (Number(reduced) > Number(price))
    row.refuse('salePrice', 'It is above the regular price.')
  return { price: reduced, compareAtPrice: price }
}

export function readProduct(row: Row, handle: string, pictureColumns: string[]): ProductDraft {
  const draft = readV3Product({ handle, product: row, variants: [], media: [] })
  return {
    ...draft,
    ...readMarkdown(row, draft),
    description: draft.description && asHtml(draft.description),
    images: unlessEmpty(pictureColumns.flatMap((column) => readPictures(row, column))),
  }
}

/** A variant's row leaves the rest of its product alone: "Apron, small" is not the apron's name. */
export function readVariant(
  row: Row,
  choices: VariantDraft['choices'],
  pictureColumns: string[],
): VariantDraft {
  const others = ['name', 'plainDescription', 'categorySlugs', 'brand', 'ribbon', ...pictureColumns]
  for (const column of others) row.skip(column, 'the SKU is that of one variant of a product')
  const values = readValues(row, row)
  return { choices, visible: row.flag('visible'), ...values, ...readMarkdown(row, values) }
}
