import { type Fields, filterable, type Schema, sortable } from '../../query/schema'
import { stableId } from '../ids'
import { collectionIdsOf } from '../membership'
import type { Option, Product } from '../model'
import type { Money, Range } from '../prices'
import { choiceId, managedOptions, optionId } from './options-view'
import { actualPriceRange, compareAtPriceRange, inventorySummary } from './summaries'
import { readTextSearch } from './text-search'

function optionsField(read: (option: Option) => string | string[]): Fields<Product>[string] {
  return { type: 'list', read: (product) => managedOptions(product).flatMap(read) }
}

const commonFields: Fields<Product> = {
  id: filterable('string', (product) => product.id),
  handle: filterable('string', (product) => `Product_${product.id}`),
  createdDate: sortable('date', (product) => product.createdAt),
  updatedDate: sortable('date', (product) => product.updatedAt),
  'options.id': optionsField(({ name }) => optionId(name)),
}

/** A query knows few fields: names, prices and categories need a search. */
export const querySchema: Schema<Product> = {
  name: 'products in a query',
  paging: ['cursor'],
  sequence: (product) => product.numericId,
  fields: {
    ...commonFields,
    slug: sortable('string', (product) => product.slug),
    visible: sortable('boolean', (product) => product.visible),
  },
}

function priceFields(name: string, read: (product: Product) => Range | undefined): Fields<Product> {
  const bound = (end: keyof Range): Fields<Product> => ({
    [`${name}.${end}.amount`]: {
      ...sortable<Product>('number', (product) => read(product)?.[end]),
      oneOperator: true,
    },
  })
  return { ...bound('minValue'), ...bound('maxValue') }
}

function labelFields(kind: 'brand' | 'ribbon'): Fields<Product> {
  return {
    [`${kind}.name`]: filterable('string', (product: Product) => product[kind]),
    [`${kind}.id`]: filterable(
      'string',
      ({ [kind]: name }: Product) => name && stableId(kind, name),
    ),
  }
}

export function searchSchema(money: Money): Schema<Product> {
  const categories = {
    type: 'items',
    read: (product: Product) => collectionIdsOf(product, 'v3'),
  } as const
  const inventory = (key: keyof ReturnType<typeof inventorySummary>): Fields<Product> => ({
    [`inventory.${key}`]: filterable(
      'string',
      (product: Product) => inventorySummary(product)[key],
    ),
  })
  return {
    name: 'products in a search',
    paging: ['cursor'],
    sequence: (product) => product.numericId,
    search: readTextSearch,
    fields: {
      ...commonFields,
      name: sortable('string', (product) => product.name),
      slug: filterable('string', (product) => product.slug),
      visible: filterable('boolean', (product) => product.visible),
      productType: filterable('string', (product) => product.productType.toUpperCase()),
      'allCategoriesInfo.categories': categories,
      'directCategoriesInfo.categories': categories,
      'options.name': optionsField(({ name }) => name),
      'options.choicesSettings.choices.name': optionsField(({ choices }) =>
        choices.map(({ name }) => name),
      ),
      'options.choicesSettings.choices.choiceId': optionsField((option) =>
        option.choices.map(({ name }) => choiceId(option.name, name)),
      ),
      ...priceFields('actualPriceRange', (product) => actualPriceRange(money, product)),
      ...priceFields('compareAtPriceRange', (product) => compareAtPriceRange(money, product)),
      ...labelFields('brand'),
      ...labelFields('ribbon'),
      ...inventory('availabilityStatus'),
      ...inventory('preorderStatus'),
      ...inventory('preorderAvailability'),
    },
  }
}
