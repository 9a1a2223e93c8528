import type { Caller } from '../../kernel/context'
import type { Collection, Product, Variant } from '../model'
import type { CatalogState } from '../state'
import { v1VariantId } from '../variants'
import { mediaView } from './media-view'
import { costView, priceView } from './price-view'
import { pageUrlView } from './product-view'

export interface CatalogEvents {
  productCreated(product: Product): void
  productChanged(product: Product, changedFields: string[]): void
  productDeleted(product: Product): void
  variantsChanged(product: Product, changes: Map<Variant, string[]>): void
  collectionCreated(collection: Collection): void
  collectionChanged(collection: Collection, changedFields: string[]): void
  collectionDeleted(collection: Collection): void
}

const originatedFromVersion = 'V1_CATALOG'

/** Catalog V1's events, which all have the legacy form. */
export function eventsOf({ context, money }: CatalogState, caller: Caller): CatalogEvents {
  function emit(name: string, entityId: string, body: object): void {
    const type = `com.wix.ecommerce.catalog.api.v1.${name}`
    context.emit({
      type,
      kind: 'legacy',
      entityId,
      payload: { ...body, originatedFromVersion },
      caller,
    })
  }
  const ofProduct = (name: string, { id }: Product, body = {}): void =>
    emit(name, id, { productId: id, ...body })
  // The underscore is Wix's own spelling.
  const ofCollection = (name: string, { id }: Collection, body = {}): void =>
    emit(name, id, { collection_Id: id, ...body })

  return {
    productCreated(product): void {
      const { name, slug, visible, sku } = product
      ofProduct('ProductCreated', product, {
        name,
        slug,
        visible,
        sku,
        brand: product.brand?.name,
        price: priceView(money, product),
        costAndProfitData: costView(money, product),
        media: mediaView(context, product.media),
        productPageUrl: pageUrlView(context, product),
      })
    },
    productChanged: (product, changedFields) =>
      ofProduct('ProductChanged', product, { changedFields }),
    productDeleted: (product) => ofProduct('ProductDeleted', product),
    variantsChanged(product, changes): void {
      const variants = [...changes].map(([variant, changedFields]) => ({
        variantId: v1VariantId(product, variant),
        choices: variant.choices,
        changedFields,
        originatedFromVersion,
      }))
      if (variants.length > 0) ofProduct('VariantsChanged', product, { variants })
    },
    collectionCreated(collection): void {
      const { name, slug, visible } = collection
      ofCollection('CollectionCreated', collection, {
        name,
        slug,
        visible,
        media: mediaView(context, []),
      })
    },
    collectionChanged: (collection, changedFields) =>
      ofCollection('CollectionChanged', collection, { changedFields }),
    collectionDeleted: (collection) => ofCollection('CollectionDeleted', collection),
  }
}
