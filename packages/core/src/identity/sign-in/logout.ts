import type { HandcartError } from '../../errors/error'
import type { Module, ModuleContext } from '../../http/module'
import { absoluteUrl } from '../../http/url'
import { redirects } from '../../redirects/redirects'
import { loginsOf } from './progress'
import type { SignInMethods } from './types'

/** The same context, whose calls carry `authorization` in place of the session's token. */
export function authorizedAs(context: ModuleContext, authorization: string): ModuleContext {
  return { ...context, service: (name) => context.service(name, { authorization }) }
}

/** The `logout` of `signIn` alone, for pages that should not download the login flows. */
export const signOut: Module<Pick<SignInMethods, 'logout'>> = (context) => {
  const session = loginsOf(context)
  return {
    logout: (returnUrl = globalThis.location?.href) =>
      session.logOut(returnUrl, async (lastToken) => {
        const logoutUrl = returnUrl ?? '/'
        if (!lastToken) return { logoutUrl }
        try {
          const { createRedirectSession } = redirects(authorizedAs(context, await lastToken()))
          const { fullUrl } = await createRedirectSession({
            logout: { clientId: await session.getClientId() },
            callbacks: { postFlowUrl: returnUrl && absoluteUrl(returnUrl, 'returnUrl') },
          })
          return { logoutUrl: fullUrl }
        } catch (error) {
          if (context.signal?.aborted) throw error
          return { logoutUrl, error: error as HandcartError }
        }
      }),
  }
}
