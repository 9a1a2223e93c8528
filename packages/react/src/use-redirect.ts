import { type CreateRedirectSessionOptions, redirects } from '@handcart/core/redirects'
import { useCallback } from 'react'
import { useClient } from './context'
import { type ActionState, useAction } from './use-action'

export interface UseRedirectResult extends ActionState {
  /** Leaves for the hosted page. It never rejects: a failure shows as `error`. */
  redirect(options: CreateRedirectSessionOptions): Promise<void>
}

/** Sends the shopper to any hosted flow, such as a booking or a paid plan. */
export function useRedirect(): UseRedirectResult {
  const client = useClient()
  const [state, run] = useAction()
  const redirect = useCallback(
    (options: CreateRedirectSessionOptions) =>
      run(async (leave) => {
        await leave({ url: (await client.use(redirects).createRedirectSession(options)).fullUrl })
      }),
    [client, run],
  )
  return { ...state, redirect }
}
