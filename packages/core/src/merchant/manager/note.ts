import type { SeoData, SeoTag } from '../../stores/types/common'
import type { Stock } from './state'

export interface SaleNote {
  percent: number
  /** From before the sale. On V3, selling prices by variant id; on V1, the discount by its type. */
  markdowns: Record<string, string>
}

/**
 * What a later run must know of a product and the platform has no field for. It is kept in a
 * disabled SEO tag, so that it is written in the same request as the change that it describes.
 * Shoppers can read it through the API, so it holds no costs. Stores keep it: only add to its form.
 */
export interface Note {
  /** V1 has no handles. */
  handle?: string
  /** V1 forgets where a picture came from. An id is missing until the import has been seen. */
  pictures?: [source: string, id?: string][]
  /** V1 takes several requests for a product. While they are under way, this is where they lead. */
  pending?: {
    visible: boolean
    /** In the order of the options' combinations. Only new variants have `added`. */
    variants: [
      price: number,
      regularPrice: number,
      visible: boolean,
      added?: { stock: Stock; weight?: number; hasCost: boolean },
    ][]
  }
  sale?: SaleNote
}

const NAME = 'handcart'

function isNote(tag: SeoTag): boolean {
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
