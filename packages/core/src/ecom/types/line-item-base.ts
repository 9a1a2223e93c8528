import type { ItemAvailabilityStatus, PaymentOptionType } from '../enums'
import type { ExtendedFields, MultiCurrencyPrice, TranslatableString } from './common'
import type {
  CatalogOverrideFields,
  CatalogReference,
  DescriptionLine,
  ItemPolicy,
  ItemType,
  ModifierGroup,
  PageUrl,
  PhysicalProperties,
  ServiceProperties,
  SubscriptionOptionInfo,
  TaxableAddress,
} from './line-item'

/** What the lines of a V1 cart and of a checkout have in common. */
export interface LineItemBase {
  id: string
  quantity: number
  /** Absent from a custom line. */
  catalogReference?: CatalogReference
  catalogOverrideFields?: CatalogOverrideFields
  rootCatalogItemId?: string
  customLineItem?: boolean
  productName?: TranslatableString
  descriptionLines?: DescriptionLine[]
  url?: PageUrl
  /** One unit, after every discount. */
  price?: MultiCurrencyPrice
  /** One unit, before the catalog's own sale. */
  fullPrice?: MultiCurrencyPrice
  /** One unit, after the catalog's sale and before automatic discounts. */
  priceBeforeDiscounts?: MultiCurrencyPrice
  /** The whole line. */
  lineItemPrice?: MultiCurrencyPrice
  priceDescription?: TranslatableString
  priceUndetermined?: boolean
  depositAmount?: MultiCurrencyPrice
  modifierGroups?: ModifierGroup<MultiCurrencyPrice>[]
  modifiersTotalPrice?: MultiCurrencyPrice
  availability?: { status?: ItemAvailabilityStatus; quantityAvailable?: number }
  fixedQuantity?: boolean
  membersOnly?: boolean
  itemType?: ItemType
  physicalProperties?: PhysicalProperties
  serviceProperties?: ServiceProperties
  subscriptionOptionInfo?: SubscriptionOptionInfo
  paymentOption?: PaymentOptionType
  savePaymentMethod?: boolean
  consentRequiredPaymentPolicy?: string
  policies?: ItemPolicy[]
  deliveryProfileId?: string
  taxableAddress?: TaxableAddress
  extendedFields?: ExtendedFields
}
