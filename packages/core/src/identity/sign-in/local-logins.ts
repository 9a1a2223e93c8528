import type { LocalParts, ShopperLogins } from '../../auth/session/shopper-logins'
import { sessionEnded } from '../../auth/session/shopper-session'
import { startSession } from '../../auth/session/stored-session'
import { requireWritable } from '../../auth/storage/storage-access'
import { isValid, requestRenewal, requestTokens } from '../../auth/token-endpoint'
import type { Tokens } from '../../auth/types'
import { usageError } from '../../errors/error'

/** Logins under `oauthStrategy`, which keeps the tokens itself. */
export function localLogins(parts: LocalParts): ShopperLogins {
  const { clientId, connection, store, storage, oneShopper, progress, end } = parts

  async function lastAccessToken(last: Tokens): Promise<string> {
    if (isValid(last.accessToken)) return last.accessToken.value
    return (await requestRenewal(connection.send, clientId, last.refreshToken)).accessToken.value
  }

  return {
    crypto: parts.crypto,
    loginStorage: parts.loginStorage,
    loginKey: parts.loginKey,
    loginProgress: () => (oneShopper ? progress() : {}),
    getClientId: async () => clientId,
    startLogin: (_request, startHere) => startHere(),

    async beginLogin() {
      if (!oneShopper) {
        throw usageError(
          'Outside a browser, signing in needs the storage or tokens option, ' +
            'or all users of this client would become that member',
        )
      }
      requireWritable(storage)
      const started = progress()
      const before = await store.load()
      return async (grant, authorization) => {
        const member = await requestTokens(connection.send, grant, 'member', { authorization })
        await store.update((latest) => {
          if (progress() !== started || (before && !latest)) throw sessionEnded()
          return startSession(member, latest)
        })
        return member
      }
    },

    async logOut(_returnUrl, endHosted) {
      const last = await end()
      return endHosted(last && (() => lastAccessToken(last)))
    },
  }
}
