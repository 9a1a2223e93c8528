import type { HandcartError } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { useEffect, useState } from 'react'
import { useClient } from '../context'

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
    client
      .use(signIn)
      .finishLogin(url)
      .then(
        ({ returnTo }) => setResult({ status: 'success', returnTo }),
        (error: HandcartError) => setResult({ status: 'error', error }),
      )
  }, [client, url])
  return result
}
