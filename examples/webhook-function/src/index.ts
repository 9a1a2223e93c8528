import { bookParcel } from './courier'
import { createFunction } from './function'

const handle = createFunction({
  publicKey: process.env.WIX_PUBLIC_KEY ?? '',
  appId: process.env.WIX_APP_ID ?? '',
  appSecret: process.env.WIX_APP_SECRET ?? '',
  baseUrl: process.env.WIX_BASE_URL || undefined,
  bookParcel,
  log: console.log,
})

// Next.js and Vercel look for POST; Workers, Deno and Bun for the default export.
export const POST = handle
export default { fetch: handle }
