import type { SeoData, SeoTag } from '../../stores/types/common'
import type { Picture, Stock } from './state'

export interface RunningSale {
  id?: string
  percent: number
}

export interface SaleNote {
  /** That of the deepest running sale. */
  percent: number
  /**
   * The markdowns under the sale. On V3, selling prices by variant id, or by choices for a variant
   * that had no id yet. On V1, the discount by its type.
   */
  markdowns: Record<string, string>
  /** Without it, one sale of `percent` is running. */
  sales?: RunningSale[]
}

/** The pictures that show when a shopper picks a choice: media ids, or URLs where there is no id. */
export type Link = [option: string, choice: string, media: string[]]

/** A variant as an unfinished write is to leave it. Only new and renamed ones have `added`. */
export type PendingVariant = [
  price: number,
  regularPrice: number,
  visible: boolean,
  added?: { stock: Stock; weight?: number; sku?: string; hasCost: boolean; cost?: number },
]

/**
 * What a later run must know of a product and Wix has no field for. It is kept in a disabled SEO
 * tag, so that it is written in the same request as the change that it describes. Shoppers can
 * read it, so it holds costs only while the product is hidden. Stores keep it: only add to its form.
 */
export interface Note {
  /** V1 has no handles. */
  handle?: string
  /** On V1, marks the run that created the product, which may not have seen the answer. */
  run?: string
  /** Wix forgets where a picture came from. An id is missing until the import has been seen. */
  pictures?: [source: string, id?: string][]
  /** V1 takes several requests for a product. While they are under way, this is where they lead. */
  pending?: {
    /** Set while the write keeps the product hidden. */
    visible?: boolean
    /** The fingerprint of the options that `variants` is for, which the product may not have yet. */
    options?: string
    /** In the order of the options' combinations. `null` for one that the write leaves alone. */
    variants: (PendingVariant | null)[]
  }
  /** Writing a gallery or renaming a choice can clear these, so they wait here to be written again. */
  links?: Link[]
  sale?: SaleNote
  /** The last sales that were ended. Without it, an ended sale looks like one whose tag was removed. */
  ended?: RunningSale[]
}

const NAME = 'handcart'

export function isNote(tag: SeoTag): boolean {
  return tag.props?.name === NAME
}

export function readNote(seoData?: SeoData): Note {
  const content = seoData?.tags?.find(isNote)?.props?.content
  try {
    return content ? { ...JSON.parse(content as string) } : {}
  } catch {
    // Someone has edited the tag by hand.
    return {}
  }
}

/** The product's other tags and settings stay. An empty note leaves no tag. */
export function withNote(seoData: SeoData | undefined, note: Note): SeoData {
  const content = JSON.stringify(note)
  const tags = seoData?.tags?.filter((tag) => !isNote(tag)) ?? []
  if (content !== '{}')
    tags.push({ type: 'meta', props: { name: NAME, content }, custom: true, disabled: true })
  return { ...seoData, tags }
}

/** Pictures of unknown source are noted too, so that they are not taken for imports. */
export function toPictureNote(pictures: Picture[]): Note['pictures'] {
  if (!pictures.some(({ source }) => source)) return undefined
  return pictures.map(({ source = '', id }) => (id ? [source, id] : [source]))
}

export function salesIn(note?: SaleNote): RunningSale[] {
  return note ? (note.sales ?? [{ percent: note.percent }]) : []
}

export function deepestOf(sales: RunningSale[]): number {
  return Math.max(0, ...sales.map(({ percent }) => percent))
}

export function toSaleNote(sales: RunningSale[], markdowns: SaleNote['markdowns']): SaleNote {
  const needsList = sales.length > 1 || sales.some(({ id }) => id)
  return { percent: deepestOf(sales), markdowns, sales: needsList ? sales : undefined }
}
