import type { Realm } from '../realm'
import { frameOrigin } from './frame'
import { authorizationResponse, silentOutcome } from './outcome'

/** Does what the page in a login frame would do, if `frame` is one of this sandbox's. */
function answer(realm: Realm, view: typeof globalThis, frame: HTMLIFrameElement): void {
  const url = URL.canParse(frame.src) ? new URL(frame.src) : undefined
  const ticket = url?.searchParams.get('ticket')
  const visit = realm.visits.find(ticket)
  const oauth = visit?.oauth
  if (!url || oauth?.responseMode !== 'web_message') return
  const outcome = silentOutcome(realm, { oauth })
  if (!outcome) return
  realm.visits.spend(ticket)

  if (!frameOrigin(realm, oauth, view.location.href).allowed) {
    frame.dispatchEvent(new view.Event('load'))
    return
  }
  const data = authorizationResponse(realm, { ...visit, oauth }, outcome)
  const message = { data, origin: url.origin, source: frame.contentWindow }
  view.dispatchEvent(new view.MessageEvent('message', message))
}

/** Answers the login frames that are added to an emulated page. Returns a function that stops. */
export function answerLoginFrames(realm: Realm, window: object): () => void {
  const view = window as typeof globalThis
  if (!view?.document) throw new TypeError('members.answerLoginFrames takes a window')
  const observer = new view.MutationObserver(() => {
    // jsdom empties the page as it closes, when the window has no document any more.
    const frames = view.document?.querySelectorAll('iframe') ?? []
    for (const frame of frames) answer(realm, view, frame)
  })
  observer.observe(view.document.documentElement, { childList: true, subtree: true })
  return () => observer.disconnect()
}
