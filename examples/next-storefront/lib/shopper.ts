import { oauthStrategy } from '@handcart/core'
import { requestSession } from '@handcart/core/server'
import { cookies } from 'next/headers'
import { cache } from 'react'
import { publicClient, store } from './store'

/** This request's shopper. A server component can read the cookie but not set it: see proxy.ts. */
export const getShopper = cache(async () => {
  const { storage } = requestSession(await cookies())
  const client = publicClient.withAuth(oauthStrategy({ clientId: store.clientId, storage }))
  await client.auth.getSession()
  return client
})
