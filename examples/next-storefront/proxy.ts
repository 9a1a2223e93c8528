import { oauthStrategy } from '@handcart/core'
import { requestSession } from '@handcart/core/server'
import { type NextRequest, NextResponse } from 'next/server'
import { publicClient, store } from './lib/store'

/** The pages that read a shopper's own data on the server. The catalog needs no session. */
export const config = { matcher: ['/cart', '/account'] }

/** Renews the session here, where its cookie can be set, and hands it to the render. */
export async function proxy(request: NextRequest): Promise<NextResponse> {
  const { storage, commit, forwardHeaders } = requestSession(request)
  const { auth } = publicClient.withAuth(oauthStrategy({ clientId: store.clientId, storage }))
  // In an outage the session stays as it is, and the page reports the failure.
  if ((await auth.getSession()).role !== 'none') await auth.ensureTokens().catch(() => {})
  return commit(NextResponse.next({ request: { headers: forwardHeaders() } }))
}
