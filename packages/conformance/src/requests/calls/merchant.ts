import type { Calls } from './samples'

const filter = { handle: { $in: ['mug'] } }
const search = { expression: 'mug' }
const query = { filter, sort: [{ fieldName: 'createdDate' }], cursorPaging: { limit: 10 } }
const revision = '3'
const returnEntity = { returnEntity: true }
const fields = { fields: ['MERCHANT_DATA'] }

const price = { actualPrice: { amount: '12.50' } }
const product = {
  name: 'Mug',
  productType: 'PHYSICAL',
  physicalProperties: {},
  media: { itemsInfo: { items: [{ url: 'https://cdn.example/a.jpg' }, { id: 'b~mv2.jpg' }] } },
  variantsInfo: { variants: [{ price, sku: 'MUG', physicalProperties: { weight: 0.4 } }] },
}
const stocked = {
  ...product,
  variantsInfo: { variants: [{ price, inventoryItem: { quantity: 4 } }] },
}
const edits = [{ product: { id: 'product-1', revision, name: 'Big mug' } }]
const categoryIds = ['category-1']

const item = { productId: 'product-1', variantId: 'variant-1', quantity: 4 }
const reason = { reason: 'MANUAL' }
const restricted = { restrictInventory: true }

const treeReference = { appNamespace: '@wix/stores' }
const member = { catalogItemId: 'product-1', appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e' }
const inCategories = [[member, { categoryIds, treeReference }]]
const withMembers = [['category-1', [member], { treeReference }]]

const section = { uniqueName: 'returns', title: 'Returns', plainDescription: '<p>30 days</p>' }
const choices = [{ name: 'S', choiceType: 'CHOICE_TEXT' }]
const rule = {
  name: 'Spring',
  active: true,
  discounts: {
    values: [{ targetType: 'SPECIFIC_ITEMS', discountType: 'PERCENTAGE', percentage: 10 }],
  },
}

/** The calls that brands, ribbons, info sections and customizations all have. */
function entityCalls(name: string, entity: object, field: string): Calls[string] {
  const one = name.replace(/^./, (first) => first.toLowerCase())
  const counted = { fields: [field] }
  return {
    [`create${name}`]: [[entity]],
    [`get${name}`]: [['id-1'], ['id-1', counted]],
    [`update${name}`]: [['id-1', { ...entity, revision }, counted]],
    [`delete${name}`]: [['id-1']],
    [`query${name}s`]: [[query, counted]],
    [`bulkCreate${name}s`]: [[[entity], returnEntity]],
    [`bulkUpdate${name}s`]: [[[{ [one]: { ...entity, id: 'id-1', revision } }], returnEntity]],
  }
}

export const merchant: Calls = {
  productsV3Admin: {
    createProduct: [[product, fields]],
    createProductWithInventory: [[stocked, returnEntity]],
    updateProduct: [['product-1', { revision, visible: false }, fields]],
    updateProductWithInventory: [['product-1', { ...stocked, revision }]],
    deleteProduct: [['product-1']],
    bulkCreateProducts: [[[product], returnEntity]],
    bulkCreateProductsWithInventory: [[[stocked], fields]],
    bulkUpdateProducts: [[edits, returnEntity]],
    bulkUpdateProductsWithInventory: [[edits]],
    bulkDeleteProducts: [[['product-1']]],
    bulkUpdateProductsByFilter: [[{ filter, search, product: { visible: false } }]],
    bulkDeleteProductsByFilter: [[filter, { search }]],
    bulkUpdateProductVariantsByFilter: [[filter, { variant: { price } }]],
    bulkAdjustProductVariantsByFilter: [
      [filter, { actualPrice: { percentage: -10 }, rounding: 'CURRENCY_PRECISION' }],
    ],
    bulkAddProductsToCategoriesByFilter: [[{ filter, categoryIds }]],
    bulkRemoveProductsFromCategoriesByFilter: [[{ filter, categoryIds }]],
    getAllProductsCategory: [[]],
  },
  inventoryItemsV3: {
    createInventoryItem: [[item]],
    getInventoryItem: [['item-1']],
    updateInventoryItem: [['item-1', { revision, inStock: false }, reason]],
    deleteInventoryItem: [['item-1']],
    queryInventoryItems: [[query]],
    searchInventoryItems: [[{ search }]],
    bulkCreateInventoryItems: [[[item], returnEntity]],
    bulkUpdateInventoryItems: [
      [[{ inventoryItem: { id: 'item-1', revision, quantity: 0 } }], reason],
    ],
    bulkUpsertInventoryItems: [[[{ inventoryItem: item }]]],
    bulkDeleteInventoryItems: [[['item-1']]],
    bulkIncrementInventoryItems: [[[{ inventoryItemId: 'item-1', incrementBy: 2 }], reason]],
    bulkDecrementInventoryItems: [[[{ inventoryItemId: 'item-1', decrementBy: 2 }], restricted]],
    bulkIncrementInventoryItemsByVariantAndLocation: [
      [[{ variantId: 'variant-1', incrementBy: 2 }]],
    ],
    bulkDecrementInventoryItemsByVariantAndLocation: [
      [[{ variantId: 'variant-1', decrementBy: 2 }], restricted],
    ],
    bulkUpdateInventoryItemsByFilter: [[filter, { inventoryItem: { quantity: 0 } }]],
    bulkAdjustInventoryItemsByFilter: [[filter, { adjustment: { incrementBy: 1 } }]],
    bulkDeleteInventoryItemsByFilter: [[filter]],
  },
  categoriesAdmin: {
    createCategory: [[{ name: 'Summer', parentCategory: { id: 'category-1' } }, { treeReference }]],
    getCategory: [['category-1', treeReference, { fields: ['DESCRIPTION'] }]],
    updateCategory: [['category-1', { revision, name: 'Winter' }, { treeReference }]],
    deleteCategory: [['category-1', treeReference]],
    moveCategory: [
      ['category-1', treeReference, { parentCategoryId: 'category-2', position: 'LAST' }],
    ],
    updateCategoryVisibility: [['category-1', { visible: false, revision, treeReference }]],
    bulkAddItemsToCategory: withMembers,
    bulkRemoveItemsFromCategory: withMembers,
    bulkAddItemToCategories: inCategories,
    bulkRemoveItemFromCategories: inCategories,
    bulkSetItemCategories: inCategories,
    listItemsInCategory: [['category-1', treeReference, { cursorPaging: { limit: 10 } }]],
  },
  brandsV3: {
    ...entityCalls('Brand', { name: 'Acme' }, 'ASSIGNED_PRODUCTS_COUNT'),
    bulkDeleteBrands: [[['id-1']]],
    getOrCreateBrand: [['Acme']],
    bulkGetOrCreateBrands: [[['Acme']]],
  },
  ribbonsV3: {
    ...entityCalls('Ribbon', { name: 'New' }, 'ASSIGNED_PRODUCT_COUNT'),
    bulkDeleteRibbons: [[['id-1']]],
    getOrCreateRibbon: [['New']],
    bulkGetOrCreateRibbons: [[['New']]],
  },
  infoSectionsV3: {
    ...entityCalls('InfoSection', section, 'ASSIGNED_PRODUCTS_COUNT'),
    bulkDeleteInfoSections: [[['id-1']]],
    getOrCreateInfoSection: [[{ infoSection: section }]],
    bulkGetOrCreateInfoSections: [[{ infoSections: [section] }]],
  },
  customizationsV3: {
    ...entityCalls(
      'Customization',
      { name: 'Size', customizationType: 'PRODUCT_OPTION', choicesSettings: { choices } },
      'ASSIGNED_PRODUCTS_COUNT',
    ),
    addCustomizationChoices: [['id-1', choices]],
    setCustomizationChoices: [['id-1', choices]],
    removeCustomizationChoices: [['id-1', ['choice-1'], { revision }]],
  },
  discountRules: {
    createDiscountRule: [[rule]],
    getDiscountRule: [['rule-1']],
    updateDiscountRule: [['rule-1', { revision, active: false }]],
    deleteDiscountRule: [['rule-1']],
    queryDiscountRules: [[query]],
  },
}
