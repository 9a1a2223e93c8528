import { Table } from '../../query/table'
import { twinId } from '../ids'
import type {
  Collection,
  Customization,
  Entity,
  InfoSection,
  Label,
  Option,
  Product,
} from '../model'
import { optionOf } from '../parts'
import { SlugTable } from '../slug-table'
import { newRecord } from '../stock'

export interface Tables {
  products: SlugTable<Product>
  collections: SlugTable<Collection>
  /** Catalog V3's shared entities. Products hold copies of what they use. */
  brands: Table<Entity & Label>
  ribbons: Table<Entity & Label>
  infoSections: Table<Entity & InfoSection>
  customizations: Table<Customization>
}

function share<Part extends { id: string }>(
  table: Table<Entity & Part>,
  part: Part,
  { createdAt }: Product,
): Entity & Part {
  const known = table.get(part.id)
  if (known) return known
  const row = { ...part, numericId: table.size + 1, revision: 1, createdAt, updatedAt: createdAt }
  table.add(row)
  return row
}

function shareOption(
  tables: Tables,
  type: Customization['type'],
  option: Option,
  product: Product,
): void {
  const { id, name, text } = option
  const shared = share<Omit<Customization, Exclude<keyof Entity, 'id'>>>(
    tables.customizations,
    { id, name, text, type, choices: [] },
    product,
  )
  for (const choice of option.choices) {
    const known = shared.choices.find((each) => each.id === choice.id)
    // A shared choice has one colour: the first that it was given.
    if (known) choice.color = known.color
    else shared.choices.push({ ...choice, mediaIds: [] })
  }
}

/** Catalog V3 has no unmanaged options, only modifiers, and an inventory item for each variant. */
function fitToV3(tables: Tables, product: Product): void {
  if (!product.manageVariants) {
    const unmanaged = product.options.map(({ name, choices }) => ({
      ...optionOf('MODIFIER', name, choices),
      mandatory: true,
    }))
    product.modifiers = [...unmanaged, ...product.modifiers]
    product.options = []
  }
  for (const variant of product.variants) {
    variant.record = newRecord(twinId(variant.id), product.createdAt)
  }
  if (product.brand) share(tables.brands, product.brand, product)
  if (product.ribbon) share(tables.ribbons, product.ribbon, product)
  for (const section of product.infoSections) share(tables.infoSections, section, product)
  for (const option of product.options) shareOption(tables, 'PRODUCT_OPTION', option, product)
  for (const modifier of product.modifiers) shareOption(tables, 'MODIFIER', modifier, product)
}

/** A new store's tables, with its products as that catalog version can hold them. */
export function tablesOf(
  version: 'v1' | 'v3',
  products: Product[],
  collections: Collection[],
): Tables {
  const tables: Tables = {
    products: new SlugTable(),
    collections: new SlugTable(),
    brands: new Table(),
    ribbons: new Table(),
    infoSections: new Table(),
    customizations: new Table(),
  }
  for (const product of products) {
    if (version === 'v3') fitToV3(tables, product)
    tables.products.add(product)
  }
  for (const collection of collections) tables.collections.add(collection)
  return tables
}
