import type { Context as HonoContext } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import type { Member } from '../directory'
import type { Realm } from '../realm'

const COOKIE = 'sandbox-session'
// Cookies ignore ports, so the path is what keeps this one away from a shop on the same host.
const SCOPE = { path: '/sandbox', httpOnly: true, sameSite: 'Lax' } as const

/** Who is logged in on the hosted pages, which is apart from any tokens that the app holds. */
export function browserMember(realm: Realm, c: HonoContext): Member | undefined {
  return realm.browsers.find(getCookie(c, COOKIE))
}

export function rememberMember(realm: Realm, c: HonoContext, member: Member): void {
  setCookie(c, COOKIE, realm.browsers.issue(member), SCOPE)
}

export function forgetMember(realm: Realm, c: HonoContext): void {
  realm.browsers.spend(getCookie(c, COOKIE))
  deleteCookie(c, COOKIE, SCOPE)
}
