import { existsSync } from 'node:fs'
import { createClient, oauthStrategy } from '@handcart/core'
import { createCartHandler, createSessionHandler, requestSession } from '@handcart/core/server'
import { createCatalog } from '@handcart/core/storefront'

// The settings are read when the server starts, so that one build serves any store.
if (existsSync('.env')) process.loadEnvFile()
const clientId = process.env.WIX_CLIENT_ID?.trim()
const baseUrl = process.env.WIX_BASE_URL || undefined
if (!clientId) throw new Error("Set WIX_CLIENT_ID to the client id of your site's OAuth app.")
const store = { clientId, baseUrl }

export const onSandbox = !!process.env.WIX_SANDBOX

/** Reads the catalog for everyone. Never use it for a cart. */
const publicClient = createClient({ auth: oauthStrategy({ clientId }), baseUrl })

export const catalog = createCatalog(publicClient, { v1Plans: true })
export const sessionHandler = createSessionHandler({ ...store, loginErrorPath: '/account' })
export const cartHandler = createCartHandler({ ...store, thankYouPath: '/thank-you' })

export type Shopper = typeof publicClient

/** The shopper whose cookies a request has. `commit` adds any new ones to the response. */
export function shopperOf(request: Request): {
  shopper: Shopper
  commit(response: Response): Response
} {
  const { storage, commit } = requestSession(request)
  const auth = oauthStrategy({ clientId: store.clientId, storage })
  return { shopper: publicClient.withAuth(auth), commit }
}
