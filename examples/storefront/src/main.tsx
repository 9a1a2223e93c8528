import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { HandcartProvider } from '@handcart/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app'
import { ignoreDoubleClicks } from './ui/ignore-double-clicks'
import './styles/index.css'

const root = document.getElementById('root') as HTMLElement
const clientId = import.meta.env.WIX_CLIENT_ID
// `oauthStrategy` throws without one, which would leave a blank page.
if (!clientId) root.textContent = 'This shop has no store. Set WIX_CLIENT_ID, and build it again.'

const client = createClient({
  auth: oauthStrategy({ clientId }),
  baseUrl: import.meta.env.WIX_BASE_URL || undefined,
})

// The provider makes the catalog itself, unless you need its options.
const catalog = createCatalog(client, { v1Plans: true, stockCounts: true })

ignoreDoubleClicks()

createRoot(root).render(
  <StrictMode>
    <HandcartProvider client={client} catalog={catalog}>
      <App />
    </HandcartProvider>
  </StrictMode>,
)
