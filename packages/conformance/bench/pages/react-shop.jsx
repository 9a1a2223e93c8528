import { createClient, oauthStrategy } from '@handcart/core'
import {
  HandcartProvider,
  useCategories,
  useProduct,
  useProducts,
  useVariantSelection,
} from '@handcart/react'
import { createRoot } from 'react-dom/client'
import { Cart } from './react-buttons.jsx'

const { clientId, slug } = window.store

function Product({ product }) {
  return <Cart item={useVariantSelection(product).item} />
}

function Shop() {
  const [categories, products, product] = [
    useCategories().data,
    useProducts().data,
    useProduct({ slug }).data,
  ]
  if (!categories || !products || !product) return null
  return (
    <>
      {[...categories, ...products].map(({ name }) => name).join()}
      <Product product={product} />
    </>
  )
}

createRoot(document.body).render(
  <HandcartProvider client={createClient({ auth: oauthStrategy({ clientId }) })}>
    <Shop />
  </HandcartProvider>,
)
