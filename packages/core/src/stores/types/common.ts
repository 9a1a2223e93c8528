import type { DimensionsUnit } from '../enums'
import type { RichContentNodeType } from '../enums-v3'

export type { ExtendedFields } from '../../ecom/types/common'

export interface ValueRange<Value = number> {
  minValue?: Value
  maxValue?: Value
}

/** Sizes are decimal strings. */
export interface Dimensions {
  length?: string
  width?: string
  height?: string
  unit?: DimensionsUnit
}

export interface CatalogImage {
  id?: string
  url?: string
  width?: number
  height?: number
  altText?: string
  filename?: string
  urlExpirationDate?: string
  focalPoint?: { x?: number; y?: number }
}

export interface StoreVideo {
  id?: string
  filename?: string
  resolutions?: { url?: string; width?: number; height?: number; format?: string }[]
  posters?: CatalogImage[]
  urlExpirationDate?: string
}

/** An element for the page's `<head>`. */
export interface SeoTag {
  /** The element's name, such as `title` or `meta`. */
  type?: string
  /** Its attributes. */
  props?: Record<string, unknown>
  /** Its text. */
  children?: string
  meta?: Record<string, unknown>
  custom?: boolean
  disabled?: boolean
}

export interface SeoData {
  tags?: SeoTag[]
  settings?: {
    preventAutoRedirect?: boolean
    keywords?: { term?: string; isMain?: boolean; origin?: string }[]
  }
}

export interface RichContentNode {
  type: RichContentNodeType
  id?: string
  nodes?: RichContentNode[]
  textData?: { text?: string; decorations?: Record<string, unknown>[] }
  /** Each type of node keeps its settings in a field of its own, such as `imageData`. */
  [settings: `${string}Data`]: unknown
}

/** Formatted text as a tree. */
export interface RichContent {
  nodes?: RichContentNode[]
  metadata?: Record<string, unknown>
  documentStyle?: Record<string, unknown>
}

/** The path from the top of the category tree. */
export interface BreadcrumbsInfo {
  breadcrumbs?: { categoryId?: string; categoryName?: string; categorySlug?: string }[]
}
