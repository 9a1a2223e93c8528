import type { LocalParts, ShopperLogins } from '../../auth/session/shopper-logins'
import { sessionEnded } from '../../auth/session/shopper-session'
import { isMember, startSession } from '../../auth/session/stored-session'
import { requireWritable } from '../../auth/storage/storage-access'
import { isValid, requestRenewal, requestTokens } from '../../auth/token-endpoint'
import type { Tokens } from '../../auth/types'

/** Logins under `oauthStrategy`, which keeps the tokens itself. */
export function localLogins(parts: LocalParts): ShopperLogins {
  const { clientId, connection, store, storage, cartStorage, requireOneShopper, progress, end } =
    parts

  async function lastAccessToken(last: Tokens): Promise<string> {
    if (isValid(last.accessToken)) return last.accessToken.value
    return (await requestRenewal(connection.send, clientId, last.refreshToken)).accessToken.value
  }

  return {
    crypto: parts.crypto,
    loginStorage: parts.loginStorage,
    loginKey: parts.loginKey,
    loginProgress: progress,
    getClientId: async () => clientId,
    startLogin: (_request, startHere) => startHere(),

    async beginLogin(copyCart) {
      requireOneShopper()
      requireWritable(storage)
      const started = progress()
      const before = await store.load()
      return async (grant, authorization) => {
        const member = await requestTokens(connection.send, grant, 'member', { authorization })
        const save = (): Promise<unknown> =>
          store.update((latest) => {
            if (progress() !== started || (before && !latest)) throw sessionEnded()
            return startSession(member, latest)
          })
        // A server that reads this cookie shares no lock with the page, and would race it to the cart.
        // The guest's edits wait meanwhile, or the copy could miss them.
        if (storage.needsBrowser && copyCart && cartStorage && before && !isMember(before)) {
          await cartStorage.inTurn(() => copyCart(member).then(save))
        } else await save()
        return member
      }
    },

    async logOut(_returnUrl, endHosted) {
      const last = await end()
      return endHosted(last && (() => lastAccessToken(last)))
    },
  }
}
