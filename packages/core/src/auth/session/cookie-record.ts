// A browser keeps whichever `Set-Cookie` arrives last, so a slow response can overwrite the session
// cookie with an older one. Each login, logout and visitor who writes therefore also gets a small
// cookie of its own, `<key>~<id>`, which no other session's response writes. Reading them all shows
// which came last.
import { parseJson } from '../../values/json'
import type { StorageAccess } from '../storage/storage-access'
import type { Tokens } from '../types'
import {
  formerGuestOf,
  type History,
  isFormerGuest,
  logoutAt,
  logoutNamed,
  readHistory,
  type Turn,
} from './cookie-history'
import { applyRenewal, isDueForExtension, type Renewal, renewalOf } from './renewal-cookie'
import type { SessionRecord, WriteCause } from './session-record'
import {
  FORMAT_VERSION,
  isMember,
  readSession,
  type StoredJson,
  type StoredSession,
} from './stored-session'

/** Servers commonly refuse request headers past 16 kB. Wix's tokens come to a fraction of that. */
const MAX_COOKIES_LENGTH = 12_000

export interface CookieRecordOptions {
  /** What follows `prefix` in the names of the cookies that have it. */
  namesAfter(prefix: string): string[]
  lifetimeSeconds: number
  /** When the shopper asked for what is being written. */
  now(): number
}

export interface CookieRecord extends SessionRecord {
  /** The visitors whose carts belong in the shopper's. */
  strays(): Promise<Turn[]>
  forget(stray: Turn): Promise<unknown>
}

interface Cookies extends History {
  stored?: StoredJson
  /** The session cookie, without its renewal. */
  main?: Turn
  renewal?: Renewal
  /** The turns that have a cookie of their own. */
  turns: Turn[]
  /** The ids of all such cookies, readable or not. */
  ids: string[]
}

function toTurn(data?: StoredJson): Turn | undefined {
  if (!data) return undefined
  const [at, out] = [data.at, data.out].map((time) =>
    Number.isSafeInteger(time) ? time : undefined,
  )
  return { id: String(data.id), session: readSession(data), at: at ?? 0, out: out ?? -1 }
}

function toFullJson({ id, session, at, out }: Turn): string {
  return JSON.stringify({ v: FORMAT_VERSION, id, ...session, at, out })
}

/** Access tokens are long, and the refresh token gets another. */
function withoutAccessToken(tokens?: Tokens): Partial<Tokens> | undefined {
  return tokens?.refreshToken.value ? { refreshToken: tokens.refreshToken } : tokens
}

function toShortJson({ id, session, at, out }: Turn): string {
  return session
    ? JSON.stringify({
        id,
        ...withoutAccessToken(session),
        guest: withoutAccessToken(session.guest),
        at,
        out,
      })
    : '1'
}

/** Lays a session out in cookies so that responses may arrive in any order. */
export function cookieRecord(
  storage: StorageAccess,
  key: string,
  { namesAfter, lifetimeSeconds, now }: CookieRecordOptions,
): CookieRecord {
  const renewalKey = `${key}.renewal`
  const keyOf = (id: string): string => `${key}~${id}`
  const readJson = async <Value>(name: string): Promise<Value | undefined> =>
    parseJson<Value>(await storage.get(name))

  async function readCookies(): Promise<Cookies> {
    const stored = await readJson<StoredJson>(key)
    const main = stored?.v === FORMAT_VERSION ? toTurn(stored) : undefined
    const renewal = await readJson<Renewal>(renewalKey)
    const ids = namesAfter(keyOf(''))
    // A session cookie without a time, or none at all, is the work of something that knows of no
    // turns, such as an older release. It then has the last word.
    const timed = main && stored?.at !== undefined
    // A wrapper may rename the cookies, and blocked ones are in memory. Neither is listed.
    const found = await Promise.all(
      (timed ? [...new Set([...ids, main.id])] : []).map(
        async (id) => logoutNamed(id) ?? toTurn(await readJson<StoredJson>(keyOf(id))),
      ),
    )
    const turns = found.filter((turn) => !!turn)
    if (main?.at && !isMember(main.session)) main.isIdle = !turns.some(({ id }) => id === main.id)
    const history = readHistory(main ? [main, ...turns] : [])
    const { session } = history.latest ?? {}
    const taken = [session, session?.guest].map((tokens) => tokens?.refreshToken.value)
    const strays = history.strays.filter(
      (turn) =>
        isFormerGuest(turn) || (turn !== main && !taken.includes(turn.session?.refreshToken.value)),
    )
    const allIds = [...new Set([...ids, ...turns.map((turn) => turn.id)])]
    return { ...history, strays, stored, main, renewal, turns, ids: allIds }
  }

  function sessionIn({ latest, main, renewal, turns }: Cookies): StoredSession | undefined {
    if (!latest?.session) return undefined
    const session = (latest === main && applyRenewal(latest.session, renewal)) || latest.session
    // A late response can bring back a guest whose cart has been moved.
    const own = turns.find((turn) => turn.id === latest.id)
    return own && !own.session?.guest ? { ...session, guest: undefined } : session
  }

  /** The cookies that no longer tell anything. A member's tokens must not outlast a logout. */
  function surplusIn({ latest, main, renewal, strays, turns, ids, out }: Cookies): string[] {
    const own = turns.find((turn) => turn.id === latest?.id)
    const lastLogout = own?.out === out ? own : turns.find((turn) => turn.out === out)
    const kept = [own, lastLogout, ...strays].map((turn) => turn?.id)
    const stale = renewal && !(latest === main && applyRenewal(main?.session, renewal))
    return [...ids.filter((id) => !kept.includes(id)).map(keyOf), ...(stale ? [renewalKey] : [])]
  }

  async function tidy(cookies: Cookies): Promise<void> {
    const { turns, latest, out } = cookies
    // A parallel login has replaced this one before its guest's cart had moved.
    for (const turn of turns.filter(({ id, at }) => id !== latest?.id && at > out)) {
      const { guest } = turn.session ?? {}
      const isInherited = guest?.refreshToken.value === latest?.session?.guest?.refreshToken.value
      if (guest && !isInherited) await writeOwn(formerGuestOf(turn, guest))
    }
    for (const name of surplusIn(cookies)) await storage.set(name)
  }

  async function writeMain(turn: Turn, { renewal }: Cookies): Promise<void> {
    await storage.set(key, toFullJson(turn))
    if (renewal) await storage.set(renewalKey)
  }

  async function writeOwn(turn: Turn): Promise<void> {
    const short = toShortJson(turn)
    const fits = encodeURIComponent(toFullJson(turn) + short).length <= MAX_COOKIES_LENGTH
    if (fits) await storage.set(keyOf(turn.id), short)
  }

  /** Saves a change to the current session, such as new tokens. */
  async function keep(next: StoredSession | undefined, cookies: Cookies): Promise<void> {
    const { latest, main, renewal, turns, out } = cookies
    if (!latest) return
    const turn = { ...latest, session: next, out }
    const current = sessionIn(cookies)
    const movedGuest = !next?.guest && current?.guest
    if (movedGuest && turns.some(({ id }) => id === turn.id)) {
      await writeOwn(formerGuestOf(turn, movedGuest))
      await storage.set(keyOf(turn.id), toShortJson(turn))
    }
    if (latest !== main || movedGuest) return writeMain(turn, cookies)
    if (!next || !main?.session || JSON.stringify(next) === JSON.stringify(current)) return
    const onlyTokens = JSON.stringify(next.guest) === JSON.stringify(current?.guest)
    const expired = !main.session.accessToken.value
    if (!onlyTokens || expired || isDueForExtension(main.session, lifetimeSeconds, !!renewal)) {
      return writeMain(turn, cookies)
    }
    await storage.set(renewalKey, JSON.stringify(renewalOf(main.session, next)))
  }

  /** Saves another session, or the end of this one. */
  async function replace(
    next: StoredSession | undefined,
    cause: WriteCause,
    cookies: Cookies,
  ): Promise<void> {
    const { latest, turns } = cookies
    // Clocks differ, so also count on from the last turn that is known here.
    const time = Math.max(now(), ...[latest ?? logoutAt(-1), ...turns].map(({ at }) => at + 1))
    let { out } = cookies
    // Dropping a session that Wix refused ends that one alone, and no login that began after it.
    if (latest?.session && cause === 'upkeep') out = latest.at
    else if (cause === 'shopper' && !isMember(next)) out = time
    const at = cause === 'import' ? 0 : Math.max(time, out + 1)
    const turn = next ? { id: next.id, session: next, at, out } : logoutAt(out)
    await writeMain(turn, cookies)
    // Prefetches can make visitors by the dozen, whose cookies would be too long for any request.
    if (next && !isMember(next) && cause === 'upkeep') return
    await writeOwn(turn)
    if (latest && latest.id !== turn.id && cookies.ids.includes(latest.id)) {
      await storage.set(keyOf(latest.id))
    }
  }

  return {
    async read() {
      const cookies = await readCookies()
      const { stored, main, latest } = cookies
      return {
        stored: main ? { v: FORMAT_VERSION, ...sessionIn(cookies) } : stored,
        untidy: latest !== main || surplusIn(cookies).length > 0,
      }
    },

    async write(next, cause) {
      const cookies = await readCookies()
      const { latest } = cookies
      const same = next ? next.id === latest?.id : !latest?.session && cause !== 'shopper'
      // Also before the write, which would make turns count that the session cookie overruled.
      await tidy(cookies)
      await (same ? keep(next, cookies) : replace(next, cause, cookies))
      await tidy(await readCookies())
    },

    async beforeWrite({ id }) {
      const { latest, out } = await readCookies()
      if (latest?.id !== id || !latest.isIdle) return
      await writeOwn({ ...latest, out })
      await tidy(await readCookies())
    },
    strays: async () => (await readCookies()).strays,
    forget: ({ id }) => storage.set(keyOf(id)),
  }
}
