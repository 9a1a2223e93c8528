import { assertType, it } from 'vitest'
import type {
  Collection,
  PriceData,
  Product,
  ProductOptionsAvailability,
  ProductsMethods,
  StoreVariant,
} from '../index'
import type { CostAndProfitData } from './product'

// A literal with a field that its type lacks does not compile, so each one pins its fields.

declare const api: ProductsMethods
declare const date: string

const priceData: PriceData = { price: 20, discountedPrice: 15, pricePerUnit: 2 }
const costAndProfitData: CostAndProfitData = { itemCost: 6, profit: 9, profitMargin: 0.6 }

it('declares the fields of a V1 product', () => {
  assertType<Product>({
    id: 'mug',
    createdDate: date,
    lastUpdated: date,
    weight: 0.4,
    weightRange: { minValue: 0.4, maxValue: 0.6 },
    price: priceData,
    priceData,
    convertedPriceData: priceData,
    priceRange: { minValue: 15, maxValue: 20 },
    costAndProfitData,
    costRange: { minValue: 6, maxValue: 8 },
    pricePerUnitData: { totalQuantity: 750, baseQuantity: 100 },
    discount: { type: 'AMOUNT', value: 5 },
    variants: [
      {
        id: 'blue',
        variant: { weight: 0.4, priceData, convertedPriceData: priceData, costAndProfitData },
      },
    ],
    media: { items: [{ mediaType: 'image' }] },
    productOptions: [{ name: 'Color', optionType: 'color' }],
    brand: 'Kiln',
    ribbon: 'New',
    collectionIds: ['sale'],
  })
  // @ts-expect-error V1 prices are numbers.
  assertType<Product>({ id: 'mug', priceData: { price: '20' } })
  assertType<Collection>({ id: 'sale', slug: 'sale' })
  assertType<ProductOptionsAvailability>({ selectedVariant: { price: priceData } })
})

it("declares the media of a store's variant", () => {
  assertType<StoreVariant['media']>({
    image: { urlExpirationDate: date, focalPoint: { x: 0.5, y: 0.5 } },
    video: { urlExpirationDate: date, resolutions: [{ width: 720 }], posters: [{ id: 'a.jpg' }] },
  })
})

it('takes every field of a variant query and of a change', () => {
  api.getProduct('mug', { includeMerchantSpecificData: true })
  api.queryProductVariants('mug', {
    choices: { Color: 'Blue' },
    variantIds: ['blue'],
    paging: { limit: 10, offset: 0 },
    includeMerchantSpecificData: true,
  })
  api.updateProductVariants('mug', [{ variantIds: ['blue'], price: 20, cost: 6, weight: 0.4 }])
  api.bulkAdjustProductProperty(
    { price: { amount: 1 }, cost: { amount: 1 }, weight: { amount: 1 } },
    ['mug'],
  )
})
