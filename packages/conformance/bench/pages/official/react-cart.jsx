import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { client } from './cart-calls.js'
import { Cart } from './react-buttons.jsx'

// Parallel first calls would each make a visitor of their own.
client.auth.setTokens(await client.auth.generateVisitorTokens())
createRoot(document.body).render(
  <QueryClientProvider client={new QueryClient()}>
    <Cart reference={window.store.catalogReference} />
  </QueryClientProvider>,
)
