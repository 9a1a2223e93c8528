import { createClient, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { HandcartProvider } from '@handcart/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import './styles/index.css'

const client = createClient({
  auth: oauthStrategy({ clientId: import.meta.env.VITE_CLIENT_ID }),
  baseUrl: import.meta.env.VITE_BASE_URL || undefined,
})

// Only needed to choose the cart API. Without `cart`, the provider makes a Cart V2 store itself.
const cart = createCartStore(client, { api: import.meta.env.VITE_CART_API || 'v2' })

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <HandcartProvider client={client} cart={cart}>
      <App />
    </HandcartProvider>
  </StrictMode>,
)
