import { createClient, oauthStrategy } from '@handcart/core'
import { CartProvider } from '@handcart/react'
import { createRoot } from 'react-dom/client'
import { Cart } from './react-buttons.jsx'

const { clientId, catalogReference } = window.store
createRoot(document.body).render(
  <CartProvider client={createClient({ auth: oauthStrategy({ clientId }) })}>
    <Cart item={{ catalogReference }} />
  </CartProvider>,
)
