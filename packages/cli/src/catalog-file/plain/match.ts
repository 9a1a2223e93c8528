import type { VariantDraft } from '@handcart/core/merchant'
import { fold, lookUpBy } from '../../csv/names'
import type { Row } from '../../csv/row'
import { variantsOf } from '../cells'
import type { Destination } from '../reading'

/** What matching needs of a product that the store has. */
export interface StoredProduct {
  handle: string
  name?: string
  sku?: string | null
  variants: Pick<VariantDraft, 'choices' | 'sku' | 'price'>[]
}

/** What a row is about: a stored product, one of its variants, or else a new product. */
export interface Match {
  product?: StoredProduct
  choices?: VariantDraft['choices']
  /** The store's spelling of the SKU that found it. */
  sku?: string | null
}

export interface RowKeys {
  row: Row
  handle?: string
  sku?: string
  name?: string
}

type Item = Match & { product: StoredProduct }

export async function readStoredProducts(store: Destination): Promise<StoredProduct[]> {
  const products: StoredProduct[] = []
  for await (const draft of store.export()) {
    const { handle, name, sku } = draft
    const own = variantsOf(draft).map(({ choices, sku, price }) => ({ choices, sku, price }))
    products.push({ handle, name, sku, variants: own })
  }
  return products
}

function describe({ product, choices }: Item): string {
  return `${product.handle}${choices ? ` (${Object.values(choices).join(' / ')})` : ''}`
}

const withoutZeros = (sku: string): string => fold(sku).replace(/^0+(?=\d+$)/, '')

/** Gives a function that matches a row by handle, SKU or name. It refuses an ambiguous row. */
export function createMatcher(
  stored: StoredProduct[],
  rows: RowKeys[],
): (keys: RowKeys) => Match | undefined {
  const items = stored.flatMap((product): Item[] =>
    product.variants.length
      ? product.variants.map(({ choices, sku }) => ({ product, choices, sku }))
      : [{ product, sku: product.sku }],
  )
  const withHandle = lookUpBy(
    stored,
    ({ handle }) => handle,
    (handle) => handle.normalize(),
  )
  const withName = lookUpBy(stored, ({ name }) => name)
  const withSku = lookUpBy(items, ({ sku }) => sku)
  const withDigits = lookUpBy(items, ({ sku }) => sku, withoutZeros)
  // A product that a row finds by its SKU is not what another row's SKU can mean.
  const foundBySku = new Set(
    rows.flatMap(({ sku }) => (sku ? withSku(sku) : [])).map(({ product }) => product),
  )

  const foundByHandle = new Set(rows.flatMap(({ handle }) => (handle ? withHandle(handle) : [])))

  function byHandle({ row, handle = '' }: RowKeys, withItsSku: Item[]): Match | undefined {
    const [product] = withHandle(handle)
    if (product) {
      return { product, choices: withItsSku.find((item) => item.product === product)?.choices }
    }
    // Another shop's handles would otherwise create each product a second time.
    const owner = withItsSku.find((item) => !foundByHandle.has(item.product))
    if (!owner) return {}
    return row.refuse(
      'handle',
      `No product has this handle, but ${describe(owner)} has this SKU. If it is that product, leave the handle blank. If not, give another SKU.`,
    )
  }

  function byName({ row, name = '', sku }: RowKeys): Match | undefined {
    const found = withName(name).filter((product) => !sku || !foundBySku.has(product))
    const [product, another] = found
    if (!product) return {}
    if (another) {
      const handles = found.slice(0, 3).map(({ handle }) => handle)
      return row.refuse(
        'name',
        `Several products have this name (${handles.join(', ')}). Give the SKU or the handle of one.`,
      )
    }
    if (!sku || (!product.sku && !product.variants.length)) return { product }
    return row.refuse(
      'sku',
      `No product has this SKU, but ${product.handle} has this name. If it is that product, give its own SKU or its handle. If not, give another name or a new handle.`,
    )
  }

  return (keys) => {
    const { row, handle, sku } = keys
    const found = sku ? withSku(sku) : []
    if (handle) return byHandle(keys, found)
    if (found.length === 1) return found[0]
    if (found.length) {
      const owners = found.slice(0, 3).map(describe)
      return row.refuse('sku', `Several items have this SKU: ${owners.join(', ')}.`)
    }
    const [padded] = sku ? withDigits(sku) : []
    if (!padded) return byName(keys)
    return row.refuse(
      'sku',
      `No product has this SKU, but ${describe(padded)} has ${padded.sku}. Spreadsheets drop leading zeros: format the column as text.`,
    )
  }
}
