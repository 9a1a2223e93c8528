// The catalog manager and the sandbox refuse a draft by naming one of its fields, as in
// "variants[1].sku has 45 characters". This finds the cell that the field was read from.
import type { ProductDraft } from '@handcart/core/merchant'
import type { Row } from '../csv/row'
import { imagesOf } from './cells'
import { numbered, type ProductRows } from './layout'
import { MAX_MODIFIERS } from './read-v3'

const CHOICES = ['productOptionChoices', 'productOptionDescription']
const IMAGES = ['media', 'productImageUrl']

/** The columns of a field in either layout, where their names differ from the field's. */
const COLUMNS: Record<string, string[]> = {
  description: ['plainDescription', 'description'],
  images: IMAGES,
  'images.altText': ['mediaAltText'],
  categories: ['categorySlugs', 'collection'],
  mainCategory: ['primaryCategorySlug'],
  price: ['price', 'surcharge'],
  compareAtPrice: ['strikethroughPrice', 'price'],
  stock: ['inventory'],
  'preorder.message': ['preOrderMessage'],
  'preorder.limit': ['preOrderLimit'],
  pricePerUnit: ['baseUnit'],
  'pricePerUnit.quantity': ['totalUnits'],
  variants: ['handle'],
  // These come in numbered sets.
  options: ['productOptionName'],
  'options.choices': CHOICES,
  modifiers: ['modifierName', 'customTextField', 'productOptionName'],
  'modifiers.choices': ['modifierDescription', ...CHOICES],
  'modifiers.label': ['modifierDescription'],
  'modifiers.maxLength': ['modifierCharLimit', 'customTextCharLimit'],
  infoSections: ['additionalInfoTitle'],
  'infoSections.description': ['additionalInfoDescription'],
}

/** The field at fault, for refusals that do not start with it. */
const CAUSES: [RegExp, string][] = [
  [/needs a name$/, 'name'],
  [/needs a price$/, 'price'],
  [/has a compare-at price/, 'compareAtPrice'],
  [/listed twice$|needs a color|^The options make/, 'options.choices'],
  [/one base quantity/, 'pricePerUnit'],
  [/^The handle/, 'handle'],
]

/** The last row of the variant that a message such as "The variant S / Blue needs…" is about. */
function namedVariant(message: string, { variants = [] }: ProductDraft): number {
  const named = /^The variant (.*) (?:needs a price|has a compare-at price|is listed)/.exec(message)
  const keyOf = (label = ''): string => label.toLowerCase().split(' / ').sort().join()
  return variants.findLastIndex(
    ({ choices }) => keyOf(Object.values(choices).join(' / ')) === keyOf(named?.[1]),
  )
}

/** The number of the set of columns that holds an option, a modifier or an info section. */
function slotOf(row: Row, field: string, isWanted: (name: string) => boolean): string {
  const columns = numbered(MAX_MODIFIERS, COLUMNS[field] ?? []).filter((each) => !row.isBlank(each))
  const column = columns.findLast((each) => isWanted(row.peek(each))) ?? columns[0]
  return column?.replace(/\D+/, '') ?? ''
}

/** Notes the refusal of a product's draft as a problem of the cell that caused it. */
export function refuseCell(rows: ProductRows, draft: ProductDraft, message: string): void {
  const [start = '', variant, named] =
    /^(?:variants\[(\d+)\]\.)?([a-z][\w.[\]]*)(?= )/.exec(message) ?? []
  const path = named ?? CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? 'handle'
  const [field = '', part] = path.replace(/\[\d+\]/g, '').split('.')
  const index = Number(/^\w+\[(\d+)/.exec(path)?.[1])

  const names: Record<string, string[] | undefined> = {
    options: draft.options?.map(({ name }) => name),
    modifiers: draft.modifiers?.map(({ name }) => name),
    infoSections: draft.infoSections?.map(({ title }) => title),
  }
  const slot = slotOf(
    rows.product,
    field,
    (name) => name === names[field]?.[index] || message.includes(`"${name}"`),
  )
  const columns = (COLUMNS[`${field}.${part}`] ?? COLUMNS[field] ?? [field]).map(
    (name) => name + slot,
  )

  const url = field === 'images' && imagesOf(draft)[index]?.url
  const own = url
    ? rows.media.find((row) => IMAGES.some((column) => row.peek(column) === url))
    : rows.variants[variant ? Number(variant) : namedVariant(message, draft)]
  // A variant inherits its blank cells from the product's row.
  const isFilled = (row?: Row): boolean => columns.some((column) => row && !row.isBlank(column))
  const row = [own, rows.product].find(isFilled) ?? own ?? rows.product
  const column = columns.find((each) => !row.isBlank(each)) ?? columns[0] ?? field

  const isItem = /(choices|categories|images)\[/.test(path) && row.peek(column).includes(';')
  const sentence = (start ? message.replace(start, isItem ? 'An item' : 'It') : message)
    .replace(/compareAtPrice|compare-at price/, 'strikethrough price')
    .replace('true, false or ', '')
  row.refuse(column, `${sentence}.`)
}
