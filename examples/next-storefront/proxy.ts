import { oauthStrategy } from '@handcart/core'
import { requestSession } from '@handcart/core/server'
import { type NextRequest, NextResponse } from 'next/server'
import { ifQuick } from './lib/if-quick'
import { publicClient, store } from './lib/store'

/** The pages that read a shopper's own data on the server, and any path with a percent sign. */
export const config = { matcher: ['/cart', '/account', '/(.*%.*)'] }

export function proxy(request: NextRequest): NextResponse | Promise<NextResponse> {
  return request.nextUrl.pathname.includes('%') ? checkEncoding(request) : renewSession(request)
}

/** Next answers 500 for a path that it cannot decode, such as a link that was cut short. */
function checkEncoding({ nextUrl }: NextRequest): NextResponse {
  try {
    decodeURIComponent(nextUrl.pathname)
    return NextResponse.next()
  } catch {
    return NextResponse.rewrite(new URL('/404', nextUrl))
  }
}

/** Renews the session here, where its cookie can be set, and hands it to the render. */
async function renewSession(request: NextRequest): Promise<NextResponse> {
  const { storage, commit, forwardHeaders } = requestSession(request)
  const { auth } = publicClient.withAuth(oauthStrategy({ clientId: store.clientId, storage }))
  // In an outage the session stays as it is, and the page reports the failure.
  if ((await auth.getSession()).role !== 'none') await ifQuick(auth.ensureTokens())
  return commit(NextResponse.next({ request: { headers: forwardHeaders() } }))
}
