import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { HandcartProvider } from '@handcart/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import { ignoreDoubleClicks } from './ui/ignore-double-clicks'
import './styles/index.css'

const client = createClient({
  auth: oauthStrategy({ clientId: import.meta.env.VITE_CLIENT_ID }),
  baseUrl: import.meta.env.VITE_BASE_URL || undefined,
})

// The provider makes the catalog itself, unless you need its options.
const catalog = createCatalog(client, { v1Plans: true, stockCounts: true })

ignoreDoubleClicks()

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <HandcartProvider client={client} catalog={catalog}>
      <App />
    </HandcartProvider>
  </StrictMode>,
)
