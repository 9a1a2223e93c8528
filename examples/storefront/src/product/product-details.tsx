import type { CatalogProduct } from '@handcart/core/storefront'
import { useRelatedProducts, useVariantSelection } from '@handcart/react'
import type { ReactElement } from 'react'
import { useSearchParams } from 'wouter'
import { Breadcrumbs } from '../catalog/breadcrumbs'
import { PriceTag } from '../catalog/price-tag'
import { ProductCard } from '../catalog/product-card'
import { useTitle } from '../ui/use-title'
import { BackInStockForm } from './back-in-stock-form'
import { BuyForm } from './buy-form'
import { Description } from './description'
import { Gallery } from './gallery'

/** The page is complete without these, so a failed read shows nothing. */
function RelatedProducts({ productId }: { productId: string }): ReactElement | null {
  const { data: products } = useRelatedProducts(productId)
  if (!products?.length) return null
  return (
    <section className="related">
      <h2>You may also like</h2>
      <ul className="grid" aria-label="Related products">
        {products.map((product) => (
          <ProductCard key={product.id} product={product} as="h3" />
        ))}
      </ul>
    </section>
  )
}

export function ProductDetails({ product }: { product: CatalogProduct }): ReactElement {
  useTitle(product.name)
  // A link can name a variant, as those of a product feed do.
  const selection = useVariantSelection(product, useSearchParams()[0])

  return (
    <>
      <Breadcrumbs to={product} />
      <div className="product">
        <Gallery name={product.name} images={product.images} featured={selection.image} />
        <div className="product-info">
          {product.brand && <p className="eyebrow">{product.brand}</p>}
          <h1>{product.name}</h1>
          <div aria-live="polite" aria-atomic="true">
            <PriceTag of={selection} />
          </div>
          <BuyForm product={product} selection={selection} />
          {selection.item && !selection.available && <BackInStockForm item={selection.item} />}
          {product.description && <Description html={product.description} />}
          {product.infoSections?.map(({ title, description }) => (
            <details key={title} className="fold">
              <summary>{title}</summary>
              <Description html={description} />
            </details>
          ))}
        </div>
      </div>
      <RelatedProducts productId={product.id} />
    </>
  )
}
