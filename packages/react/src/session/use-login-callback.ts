import type { HandcartError } from '@handcart/core'
import { useEffect, useState } from 'react'
import { useClient } from '../context'
import { loadFlows } from './load-flows'

export type UseLoginCallbackResult =
  | { status: 'pending'; returnTo?: undefined; error?: undefined }
  | { status: 'success'; returnTo: string; error?: undefined }
  | { status: 'error'; returnTo?: undefined; error: HandcartError }

/**
 * Finishes a hosted login on its callback page. Send the shopper on to `returnTo` with your router.
 * @param url The URL that the login returned to. Defaults to the current page.
 */
export function useLoginCallback(url?: string): UseLoginCallbackResult {
  const client = useClient()
  const [result, setResult] = useState<UseLoginCallbackResult>({ status: 'pending' })
  useEffect(() => {
    // StrictMode runs this twice. `finishLogin` makes one exchange for both.
    // Read now, as a router may have changed it by the time the code has loaded.
    const returned = url ?? globalThis.location?.href
    loadFlows()
      .then(({ signIn }) => client.use(signIn).finishLogin(returned))
      .then(
        ({ returnTo }) => setResult({ status: 'success', returnTo }),
        (error: HandcartError) => setResult({ status: 'error', error }),
      )
  }, [client, url])
  return result
}
