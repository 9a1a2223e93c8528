export const ProductTypeV3 = { PHYSICAL: 'PHYSICAL', DIGITAL: 'DIGITAL' } as const
export type ProductTypeV3 = (typeof ProductTypeV3)[keyof typeof ProductTypeV3]

/** Only products are `PARTIALLY_OUT_OF_STOCK`, and only inventory items are `PREORDER`. */
export const AvailabilityStatus = {
  IN_STOCK: 'IN_STOCK',
  OUT_OF_STOCK: 'OUT_OF_STOCK',
  PARTIALLY_OUT_OF_STOCK: 'PARTIALLY_OUT_OF_STOCK',
  PREORDER: 'PREORDER',
} as const
export type AvailabilityStatus = (typeof AvailabilityStatus)[keyof typeof AvailabilityStatus]

export const PreorderStatus = {
  ENABLED: 'ENABLED',
  DISABLED: 'DISABLED',
  PARTIALLY_ENABLED: 'PARTIALLY_ENABLED',
} as const
export type PreorderStatus = (typeof PreorderStatus)[keyof typeof PreorderStatus]

export const PreorderAvailability = {
  ALL_VARIANTS: 'ALL_VARIANTS',
  NO_VARIANTS: 'NO_VARIANTS',
  SOME_VARIANTS: 'SOME_VARIANTS',
} as const
export type PreorderAvailability = (typeof PreorderAvailability)[keyof typeof PreorderAvailability]

export const SubscriptionFrequency = {
  DAY: 'DAY',
  WEEK: 'WEEK',
  MONTH: 'MONTH',
  YEAR: 'YEAR',
} as const
export type SubscriptionFrequency =
  (typeof SubscriptionFrequency)[keyof typeof SubscriptionFrequency]

/** An option makes variants; a modifier does not. */
export const CustomizationType = { PRODUCT_OPTION: 'PRODUCT_OPTION', MODIFIER: 'MODIFIER' } as const
export type CustomizationType = (typeof CustomizationType)[keyof typeof CustomizationType]

export const RenderType = {
  FREE_TEXT: 'FREE_TEXT',
  TEXT_CHOICES: 'TEXT_CHOICES',
  SWATCH_CHOICES: 'SWATCH_CHOICES',
} as const
export type RenderType = (typeof RenderType)[keyof typeof RenderType]

export const ChoiceType = {
  CHOICE_TEXT: 'CHOICE_TEXT',
  ONE_COLOR: 'ONE_COLOR',
  MULTIPLE_COLORS: 'MULTIPLE_COLORS',
  IMAGE: 'IMAGE',
} as const
export type ChoiceType = (typeof ChoiceType)[keyof typeof ChoiceType]

/** Parts of a V3 product that come only when named in `fields`. */
export const RequestedProductField = {
  URL: 'URL',
  CURRENCY: 'CURRENCY',
  INFO_SECTION: 'INFO_SECTION',
  MERCHANT_DATA: 'MERCHANT_DATA',
  PLAIN_DESCRIPTION: 'PLAIN_DESCRIPTION',
  INFO_SECTION_PLAIN_DESCRIPTION: 'INFO_SECTION_PLAIN_DESCRIPTION',
  SUBSCRIPTION_PRICES_INFO: 'SUBSCRIPTION_PRICES_INFO',
  BREADCRUMBS_INFO: 'BREADCRUMBS_INFO',
  WEIGHT_MEASUREMENT_UNIT_INFO: 'WEIGHT_MEASUREMENT_UNIT_INFO',
  VARIANT_OPTION_CHOICE_NAMES: 'VARIANT_OPTION_CHOICE_NAMES',
  MEDIA_ITEMS_INFO: 'MEDIA_ITEMS_INFO',
  DESCRIPTION: 'DESCRIPTION',
  DIRECT_CATEGORIES_INFO: 'DIRECT_CATEGORIES_INFO',
  ALL_CATEGORIES_INFO: 'ALL_CATEGORIES_INFO',
  INFO_SECTION_DESCRIPTION: 'INFO_SECTION_DESCRIPTION',
  THUMBNAIL: 'THUMBNAIL',
  PRODUCT_CHOICES_MEDIA_REFERENCES: 'PRODUCT_CHOICES_MEDIA_REFERENCES',
  PRODUCT_CHOICES_DISPLAY_IMAGE: 'PRODUCT_CHOICES_DISPLAY_IMAGE',
  MIN_PRICE_VARIANT: 'MIN_PRICE_VARIANT',
  DISCOUNT_INFO: 'DISCOUNT_INFO',
} as const
export type RequestedProductField =
  (typeof RequestedProductField)[keyof typeof RequestedProductField]

/** Parts of a category that come only when named in `fields`. */
export const RequestedCategoryField = {
  BREADCRUMBS_INFO: 'BREADCRUMBS_INFO',
  DESCRIPTION: 'DESCRIPTION',
  RICH_CONTENT_DESCRIPTION: 'RICH_CONTENT_DESCRIPTION',
} as const
export type RequestedCategoryField =
  (typeof RequestedCategoryField)[keyof typeof RequestedCategoryField]

export const RichContentNodeType = {
  PARAGRAPH: 'PARAGRAPH',
  TEXT: 'TEXT',
  HEADING: 'HEADING',
  BULLETED_LIST: 'BULLETED_LIST',
  ORDERED_LIST: 'ORDERED_LIST',
  LIST_ITEM: 'LIST_ITEM',
  BLOCKQUOTE: 'BLOCKQUOTE',
  CODE_BLOCK: 'CODE_BLOCK',
  VIDEO: 'VIDEO',
  DIVIDER: 'DIVIDER',
  FILE: 'FILE',
  GALLERY: 'GALLERY',
  GIF: 'GIF',
  HTML: 'HTML',
  IMAGE: 'IMAGE',
  LINK_PREVIEW: 'LINK_PREVIEW',
  MAP: 'MAP',
  POLL: 'POLL',
  APP_EMBED: 'APP_EMBED',
  BUTTON: 'BUTTON',
  COLLAPSIBLE_LIST: 'COLLAPSIBLE_LIST',
  TABLE: 'TABLE',
  EMBED: 'EMBED',
  COLLAPSIBLE_ITEM: 'COLLAPSIBLE_ITEM',
  COLLAPSIBLE_ITEM_TITLE: 'COLLAPSIBLE_ITEM_TITLE',
  COLLAPSIBLE_ITEM_BODY: 'COLLAPSIBLE_ITEM_BODY',
  TABLE_CELL: 'TABLE_CELL',
  TABLE_ROW: 'TABLE_ROW',
  EXTERNAL: 'EXTERNAL',
  AUDIO: 'AUDIO',
  CAPTION: 'CAPTION',
  LAYOUT: 'LAYOUT',
  LAYOUT_CELL: 'LAYOUT_CELL',
  SHAPE: 'SHAPE',
  CARD: 'CARD',
  TOC: 'TOC',
  SMART_BLOCK: 'SMART_BLOCK',
  SMART_BLOCK_CELL: 'SMART_BLOCK_CELL',
  CHECKBOX_LIST: 'CHECKBOX_LIST',
} as const
export type RichContentNodeType = (typeof RichContentNodeType)[keyof typeof RichContentNodeType]
