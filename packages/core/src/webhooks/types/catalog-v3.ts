import type { CatalogReference } from '../../ecom/types/line-item'
import type { AvailabilityStatus, CustomizationType, RenderType } from '../../stores/enums-v3'
import type { ExtendedFields, RichContent } from '../../stores/types/common'
import type { PreorderInfo } from '../../stores/types/inventory'
import type { ChoiceV3, MediaItemV3, ProductModifier } from '../../stores/types/product-v3'
import type { BackInStockRequestStatus } from '../enums'
import type { EntityTags, Revised } from './common'

export interface Brand extends Revised {
  name?: string
  assignedProductsCount?: number
}

export interface Ribbon extends Revised {
  name?: string
  /** Singular here, unlike the counts of brands, sections and customizations. */
  assignedProductCount?: number
}

export interface InfoSection extends Revised {
  uniqueName?: string
  title?: string
  description?: RichContent
  /** HTML, despite its name. */
  plainDescription?: string
  assignedProductsCount?: number
}

/** An option or a modifier that products share. */
export interface Customization extends Revised {
  key?: string
  name?: string
  customizationType?: CustomizationType
  customizationRenderType?: RenderType
  freeTextInput?: ProductModifier['freeTextSettings']
  choicesSettings?: {
    choices?: (Pick<ChoiceV3, 'key' | 'name' | 'choiceType' | 'colorCode' | 'displayImage'> & {
      id?: string
      defaultAddedPrice?: string
      primaryChoiceIds?: string[]
    })[]
  }
  assignedProductsCount?: number
}

/** A banner among the products of a category page. */
export interface Promotion extends Revised {
  name?: string
  enabled?: boolean
  media?: Omit<MediaItemV3, 'video' | 'thumbnail'>
  destinationUrl?: string
  categories?: { id?: string; position?: number; appliedToSubcategories?: boolean }[]
  tags?: EntityTags
  extendedFields?: ExtendedFields
}

/** The stock of one variant at one location. */
export interface InventoryItemV3 extends Revised {
  productId?: string
  variantId?: string
  locationId?: string
  /** Whether it has a `quantity`, or only `inStock`. */
  trackQuantity?: boolean
  quantity?: number
  inStock?: boolean
  availabilityStatus?: AvailabilityStatus
  preorderInfo?: PreorderInfo & { counter?: number; quantity?: number }
  product?: {
    name?: string
    variantName?: string
    variantSku?: string
    variantVisible?: boolean
    directCategoryIds?: string[]
  }
  extendedFields?: ExtendedFields
}

/** A shopper's wish to hear when an item, of any catalog, can be bought again. */
export interface BackInStockRequest {
  id: string
  createdDate?: string
  status?: BackInStockRequestStatus
  catalogReference?: CatalogReference
  itemUrl?: string
  email?: string
  contactId?: string
  autoNotified?: boolean
}
