export const CatalogVersion = {
  V1_CATALOG: 'V1_CATALOG',
  V3_CATALOG: 'V3_CATALOG',
  STORES_NOT_INSTALLED: 'STORES_NOT_INSTALLED',
} as const
export type CatalogVersion = (typeof CatalogVersion)[keyof typeof CatalogVersion]

/** Lower case in V1; see `ProductTypeV3`. */
export const ProductType = { physical: 'physical', digital: 'digital' } as const
export type ProductType = (typeof ProductType)[keyof typeof ProductType]

export const StockStatus = {
  IN_STOCK: 'IN_STOCK',
  OUT_OF_STOCK: 'OUT_OF_STOCK',
  PARTIALLY_OUT_OF_STOCK: 'PARTIALLY_OUT_OF_STOCK',
} as const
export type StockStatus = (typeof StockStatus)[keyof typeof StockStatus]

export const MeasurementUnit = {
  ML: 'ML',
  CL: 'CL',
  L: 'L',
  CBM: 'CBM',
  MG: 'MG',
  G: 'G',
  KG: 'KG',
  MM: 'MM',
  CM: 'CM',
  M: 'M',
  SQM: 'SQM',
  OZ: 'OZ',
  LB: 'LB',
  FLOZ: 'FLOZ',
  PT: 'PT',
  QT: 'QT',
  GAL: 'GAL',
  IN: 'IN',
  FT: 'FT',
  YD: 'YD',
  SQFT: 'SQFT',
} as const
export type MeasurementUnit = (typeof MeasurementUnit)[keyof typeof MeasurementUnit]

export const DimensionsUnit = { MM: 'MM', CM: 'CM', M: 'M', IN: 'IN', FT: 'FT', YD: 'YD' } as const
export type DimensionsUnit = (typeof DimensionsUnit)[keyof typeof DimensionsUnit]

export const MediaItemType = {
  image: 'image',
  video: 'video',
  audio: 'audio',
  document: 'document',
  zip: 'zip',
} as const
export type MediaItemType = (typeof MediaItemType)[keyof typeof MediaItemType]

export const OptionType = { drop_down: 'drop_down', color: 'color' } as const
export type OptionType = (typeof OptionType)[keyof typeof OptionType]

export const DiscountType = { NONE: 'NONE', AMOUNT: 'AMOUNT', PERCENT: 'PERCENT' } as const
export type DiscountType = (typeof DiscountType)[keyof typeof DiscountType]

/** The kind of file that a digital product delivers. */
export const SecureFileType = {
  SECURE_PICTURE: 'SECURE_PICTURE',
  SECURE_VIDEO: 'SECURE_VIDEO',
  SECURE_DOCUMENT: 'SECURE_DOCUMENT',
  SECURE_MUSIC: 'SECURE_MUSIC',
  SECURE_ARCHIVE: 'SECURE_ARCHIVE',
  SECURE_RAW: 'SECURE_RAW',
} as const
export type SecureFileType = (typeof SecureFileType)[keyof typeof SecureFileType]

/** Why stock moved, as inventory events report it. */
export const InventoryChangeReason = {
  ORDER: 'ORDER',
  MANUAL: 'MANUAL',
  REVERT_INVENTORY_CHANGE: 'REVERT_INVENTORY_CHANGE',
} as const
export type InventoryChangeReason =
  (typeof InventoryChangeReason)[keyof typeof InventoryChangeReason]
