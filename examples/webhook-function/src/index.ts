import { createFunction } from './function'

const handle = createFunction({
  publicKey: process.env.WIX_PUBLIC_KEY ?? '',
  appId: process.env.WIX_APP_ID ?? '',
  record: console.log,
})

// Next.js and Vercel look for POST; Workers, Deno and Bun for the default export.
export const POST = handle
export default { fetch: handle }
