import { PRIMARY_LANGUAGE } from '../../kernel/locale'
import {
  type Fields,
  filterable,
  indexed,
  itemsOf,
  listOf,
  type Schema,
  sortable,
} from '../../query/schema'
import { readTextSearch, type Searchable } from '../../query/text-search'
import { nameIn } from '../access'
import { allCategoryIdsOf, collectionIdsOf } from '../membership'
import type { Option, Product, Variant } from '../model'
import { cheapestVariant, compareAtPriceOf, type Money, pricesOf, type Range } from '../prices'
import type { CatalogState } from '../state'
import { skuOf } from '../variants'
import { entityFields } from './entity'
import { paragraphsOf } from './rich-text'
import { actualPriceRange, compareAtPriceRange, inventorySummary, weightRange } from './summaries'
import { choiceIdsOf } from './variant-view'

export const handleOf = (product: Product): string => product.handle

const commonFields: Fields<Product> = {
  ...entityFields,
  handle: indexed(filterable('string', handleOf)),
  'options.id': listOf(({ options }) => options.map(({ id }) => id)),
}

/** A query knows few fields: names, prices and categories need a search. */
export const querySchema: Schema<Product> = {
  name: 'products in a query',
  paging: ['cursor'],
  sequence: (product) => product.numericId,
  fields: {
    ...commonFields,
    slug: indexed(sortable('string', (product) => product.slug)),
    visible: sortable('boolean', (product) => product.visible),
  },
}

function rangeFields(
  pathOf: (end: keyof Range) => string,
  read: (product: Product) => Range | undefined,
): Fields<Product> {
  const bound = (end: keyof Range): Fields<Product> => ({
    [pathOf(end)]: {
      ...sortable<Product>('number', (product) => read(product)?.[end]),
      oneOperator: true,
    },
  })
  return { ...bound('minValue'), ...bound('maxValue') }
}

function labelFields(kind: 'brand' | 'ribbon'): Fields<Product> {
  return {
    [`${kind}.name`]: filterable('string', (product: Product) => product[kind]?.name),
    [`${kind}.id`]: filterable('string', (product: Product) => product[kind]?.id),
  }
}

function customizationFields(kind: 'options' | 'modifiers'): Fields<Product> {
  const field = (read: (option: Option) => string | string[]): Fields<Product>[string] =>
    listOf((product: Product) => product[kind].flatMap(read))
  return {
    [`${kind}.id`]: field(({ id }) => id),
    [`${kind}.name`]: field(({ name }) => name),
    [`${kind}.choicesSettings.choices.name`]: field(({ choices }) =>
      choices.map(({ name }) => name),
    ),
    [`${kind}.choicesSettings.choices.choiceId`]: field(({ choices }) =>
      choices.map(({ id }) => id),
    ),
  }
}

function inventoryField(key: keyof ReturnType<typeof inventorySummary>): Fields<Product> {
  const read = (product: Product): string => inventorySummary(product)[key]
  return { [`inventory.${key}`]: filterable('string', read) }
}

export interface ProductVariant {
  product: Product
  variant: Variant
}

/** What a variant is found by, inside its product or by itself. `choices` names their list. */
export function variantFields(money: Money, choices: string): Fields<ProductVariant> {
  return {
    sku: indexed(sortable('string', ({ product, variant }) => skuOf(product, variant))),
    barcode: indexed(sortable('string', ({ variant }) => variant.barcode)),
    visible: sortable('boolean', ({ variant }) => variant.visible),
    'price.actualPrice.amount': sortable(
      'number',
      ({ product, variant }) => pricesOf(money, product, variant).actual,
    ),
    'price.compareAtPrice.amount': sortable('number', ({ product, variant }) =>
      compareAtPriceOf(money, product, variant),
    ),
    [`${choices}.optionChoiceIds.optionId`]: listOf(({ product }: ProductVariant) =>
      product.options.map(({ id }) => id),
    ),
    [`${choices}.optionChoiceIds.choiceId`]: listOf(({ product, variant }: ProductVariant) =>
      choiceIdsOf(product, variant),
    ),
  }
}

/** Guess: a V3 search finds and sorts product names only in the language that was asked for. */
export function searchSchema(state: CatalogState, language = PRIMARY_LANGUAGE): Schema<Product> {
  const { money } = state
  const name = (product: Product): string => nameIn({ language }, product)
  const categories = (read: typeof collectionIdsOf): Fields<Product>[string] =>
    itemsOf((product: Product) => read(state, product), {
      id: filterable('string', (id: string) => id),
    })
  function cheapestSku(product: Product): string | undefined {
    const variant = cheapestVariant(money, product)
    return variant && skuOf(product, variant)
  }
  const searchable: Searchable<Product> = {
    name,
    description: ({ description = '' }) => paragraphsOf(description).join(' '),
    'variantsInfo.variants.sku': (product) =>
      product.variants.map((variant) => skuOf(product, variant)).join(' '),
    'variantsInfo.variants.barcode': ({ variants }) =>
      variants.map(({ barcode }) => barcode).join(' '),
    'minVariantPriceInfo.sku': cheapestSku,
  }
  return {
    name: 'products in a search',
    language,
    paging: ['cursor'],
    sequence: (product) => product.numericId,
    search: (details, path) => readTextSearch(searchable, details, path),
    unmodelled: [
      'additionalRibbons.id',
      'additionalRibbons.name',
      'importId',
      'physicalProperties.deliveryProfileId',
      'physicalProperties.fulfillerId',
      'tags.privateTags.tagIds',
      'tags.publicTags.tagIds',
      'taxGroupId',
      'visibleInPos',
    ],
    fields: {
      ...commonFields,
      name: sortable('string', name),
      slug: indexed(filterable('string', (product) => product.slug)),
      visible: filterable('boolean', (product) => product.visible),
      productType: filterable('string', (product) => product.productType.toUpperCase()),
      'allCategoriesInfo.categories': categories(allCategoryIdsOf),
      'directCategoriesInfo.categories': categories(collectionIdsOf),
      'variantsInfo.variants': itemsOf(
        (product: Product) => product.variants.map((variant) => ({ product, variant })),
        {
          ...variantFields(money, 'choices'),
          id: filterable('string', ({ variant }) => variant.id),
          'physicalProperties.weight': filterable(
            'number',
            ({ product, variant }) => variant.weight ?? product.weight,
          ),
        },
      ),
      'minVariantPriceInfo.sku': sortable('string', cheapestSku),
      'infoSections.id': listOf(({ infoSections }) => infoSections.map(({ id }) => id)),
      'infoSections.uniqueName': listOf(({ infoSections }) =>
        infoSections.map(({ uniqueName }) => uniqueName),
      ),
      'subscriptionDetails.allowOneTimePurchases': filterable('boolean', (product) =>
        product.subscriptions.length > 0 ? !product.needsPlan : undefined,
      ),
      ...customizationFields('options'),
      ...customizationFields('modifiers'),
      ...rangeFields(
        (end) => `actualPriceRange.${end}.amount`,
        (product) => actualPriceRange(money, product),
      ),
      ...rangeFields(
        (end) => `compareAtPriceRange.${end}.amount`,
        (product) => compareAtPriceRange(money, product),
      ),
      ...rangeFields((end) => `physicalProperties.shippingWeightRange.${end}`, weightRange),
      ...labelFields('brand'),
      ...labelFields('ribbon'),
      ...inventoryField('availabilityStatus'),
      ...inventoryField('preorderStatus'),
      ...inventoryField('preorderAvailability'),
    },
  }
}
