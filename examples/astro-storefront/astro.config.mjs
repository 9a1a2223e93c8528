import node from '@astrojs/node'
import react from '@astrojs/react'
import { defineConfig } from 'astro/config'

export default defineConfig({
  output: 'server',
  adapter: node({ mode: 'standalone' }),
  integrations: [react()],
  server: { port: Number(process.env.PORT) || 4321 },
  devToolbar: { enabled: false },
  // Astro refuses forms that are posted to a host that is not listed. This allows any.
  security: { allowedDomains: [{}] },
  // A linked copy of @handcart/react must use this project's React.
  vite: { resolve: { dedupe: ['react', 'react-dom', '@tanstack/react-query'] } },
})
