import react from '@vitejs/plugin-react'
import { defineConfig, loadEnv } from 'vite'

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

export default defineConfig(({ mode }) => {
  const env = loadEnv(mode, import.meta.dirname, 'WIX_')
  const clientId = env.WIX_CLIENT_ID?.trim() ?? ''
  // Every shopper downloads it, so an API key in its place must stop here.
  if (clientId && !GUID.test(clientId)) {
    throw new Error('WIX_CLIENT_ID must be the client id of an OAuth app. It is no API key.')
  }
  const port = Number(process.env.PORT) || undefined

  return {
    plugins: [
      react(),
      {
        name: 'client-id',
        buildStart(): void {
          if (!clientId) this.warn('This build has no store. Set WIX_CLIENT_ID in .env.')
        },
      },
    ],
    define: {
      'import.meta.env.WIX_CLIENT_ID': JSON.stringify(clientId),
      'import.meta.env.WIX_BASE_URL': JSON.stringify(env.WIX_BASE_URL ?? ''),
      'import.meta.env.WIX_SANDBOX': JSON.stringify(env.WIX_SANDBOX ?? ''),
    },
    server: { port },
    preview: { port },
    // A build for the sandbox, as `npm test` makes, must never be the one that gets deployed.
    build: { outDir: env.WIX_SANDBOX ? 'node_modules/.sandbox-build' : 'dist' },
    // A linked copy of @handcart/react must use this project's React.
    resolve: { dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
  }
})
