import { Hono } from 'hono'
import { callRoutes } from './calls'
import { createControls, type MemberControls } from './controls'
import { accountRoutes, logoutUrl } from './hosted/account'
import { loginRoutes, loginUrl } from './hosted/login'
import { mailboxRoutes } from './hosted/mailbox-page'
import type { Mail } from './mailbox'
import { createRealm, type LoginVisit, type RealmParts } from './realm'
import { tokenRoutes } from './token-endpoint'

/** The hosted flows that a redirect session can lead to. Each gives its page's URL. */
export interface IdentityFlows {
  startLogin(visit: LoginVisit): string
  startLogout(returnUrl: string | undefined): string
}

export interface Identity {
  routes: Hono
  flows: IdentityFlows
  controls: MemberControls
  mails: readonly Mail[]
}

export function createIdentity(parts: RealmParts): Identity {
  const realm = createRealm(parts)
  const { mails } = realm.mailbox
  return {
    routes: new Hono()
      .route('/', tokenRoutes(realm))
      .route('/', callRoutes(realm))
      .route('/', loginRoutes(realm))
      .route('/', accountRoutes(realm))
      .route('/', mailboxRoutes(mails)),
    flows: {
      startLogin: (visit) => loginUrl(realm, realm.visits.issue(visit)),
      startLogout: (returnUrl) => logoutUrl(realm, returnUrl),
    },
    controls: createControls(realm),
    mails,
  }
}
