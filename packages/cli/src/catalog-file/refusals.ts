// The catalog manager refuses a draft by the path of a value, such as ['variants', 1, 'sku'].
// This finds the cell that the value was read from.
import type { ProductDraft, ProductFailure } from '@handcart/core/merchant'
import type { Row } from '../csv/row'
import { imagesOf } from './cells'
import { namesFor, PICTURES } from './column-names'
import { numbered, type ProductRows } from './layout'
import { MAX_MODIFIERS } from './read-v3'
import type { FileProduct } from './reading'

const CHOICES = ['productOptionChoices', 'productOptionDescription']

/** The columns of a field in any layout, where their names differ from the field's. */
const COLUMNS: Record<string, string[]> = {
  description: ['plainDescription', 'description'],
  images: ['media', 'productImageUrl'],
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
  handle: ['handle', 'name', 'sku'],
  slug: ['name'],
  variants: ['handle'],
  // These come in numbered sets.
  choices: CHOICES,
  options: ['productOptionName'],
  'options.choices': CHOICES,
  modifiers: ['modifierName', 'customTextField', 'productOptionName'],
  'modifiers.choices': ['modifierDescription', ...CHOICES],
  'modifiers.label': ['modifierDescription'],
  'modifiers.maxLength': ['modifierCharLimit', 'customTextCharLimit'],
  infoSections: ['additionalInfoTitle'],
  'infoSections.description': ['additionalInfoDescription'],
}

/** The number of the set of columns that holds an option, a modifier or an info section. */
function slotOf(row: Row, field: string, name?: string): string {
  const columns = numbered(MAX_MODIFIERS, COLUMNS[field] ?? []).filter((each) => !row.isBlank(each))
  // Where the list as a whole is refused, a name that it repeats is the likely cause.
  const names = columns.map((each) => row.peek(each))
  const wanted = name ?? names.find((each, index) => names.indexOf(each) < index)
  const column = columns.findLast((each) => row.peek(each) === wanted) ?? columns[0]
  return column?.replace(/\D+/, '') ?? ''
}

function nameAt(draft: ProductDraft, field: string, index: number): string | undefined {
  if (field === 'options' || field === 'modifiers') return draft[field]?.[index]?.name
  return draft.infoSections?.[index]?.title
}

/** The row and column of the cell that names a picture. */
function findPicture({ product, media }: ProductRows, url: string): [Row, string] | undefined {
  const columns = namesFor(PICTURES, product.header())
  return [product, ...media]
    .flatMap((row) => columns.map((column): [Row, string] => [row, column]))
    .find(([row, column]) => row.peek(column).includes(url))
}

/** Notes a problem of the cell that names a picture. */
export function refusePicture(rows: ProductRows, url: string, message: string): void {
  const [row, column] = findPicture(rows, url) ?? [rows.product, 'media']
  row.refuse(column, message)
}

/** Notes the refusal of a product's draft as a problem of the cell that caused it. */
export function refuseCell({ draft, rows }: FileProduct, failure: ProductFailure): void {
  const { path = ['handle'], problem, message } = failure
  const isInVariant = path[0] === 'variants' && path.length > 2
  const steps = isInVariant ? path.slice(2) : path
  const [field = '', part] = steps.filter((step) => typeof step === 'string')
  const index = Number(steps[1])

  const url = field === 'images' ? imagesOf(draft)[index]?.url : undefined
  const [pictureRow, pictureColumn] = (url && findPicture(rows, url)) || []
  const own = isInVariant ? rows.variants[Number(path[1])] : pictureRow
  const slot = slotOf(rows.product, field, nameAt(draft, field, index))
  const names = COLUMNS[`${field}.${part}`] ?? (pictureColumn && [pictureColumn])
  const columns = (names || (COLUMNS[field] ?? [field])).map((name) => name + slot)

  // A variant inherits its blank cells from the product's row.
  const isFilled = (row?: Row): boolean => columns.some((column) => row && !row.isBlank(column))
  const row = [own, rows.product].find(isFilled) ?? own ?? rows.product
  const column = columns.find((each) => !row.isBlank(each)) ?? columns[0] ?? field

  const list = steps.findIndex((step) => ['choices', 'categories', 'images'].includes(`${step}`))
  const isItem = list >= 0 && list + 1 < steps.length && row.peek(column).includes(';')
  row.refuse(column, problem ? `${isItem ? 'An item' : 'It'} ${problem}.` : `${message}.`)
}
