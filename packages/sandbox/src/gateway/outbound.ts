/** A URL to POST to, or a Web handler to call in this process. */
export type WebhookTarget = string | URL | ((request: Request) => Response | Promise<Response>)

export function checkTarget(owner: string, target: WebhookTarget): void {
  if (typeof target === 'function') return
  if (URL.canParse(target) && /^https?:$/.test(new URL(target).protocol)) return
  throw new TypeError(`${owner} takes an http(s) URL or a function from Request to Response`)
}

/**
 * Posts a signed token to an app. A plugin's call has its method's path added to the app's URL.
 * Rejects when `signal` aborts.
 */
export async function postToken(
  target: WebhookTarget,
  token: string,
  signal: AbortSignal,
  pluginPath?: string,
): Promise<Response> {
  const inProcess = `http://localhost/${pluginPath ? 'plugins' : 'webhooks'}`
  const url = new URL(typeof target === 'function' ? inProcess : target)
  if (pluginPath) url.pathname = url.pathname.replace(/\/$/, '') + pluginPath
  // Guess: events and plugin calls are sent as `text/plain`, and follow no redirect.
  const init = { method: 'POST', body: token, headers: { 'content-type': 'text/plain' }, signal }
  if (typeof target !== 'function') return fetch(url, { ...init, redirect: 'manual' })
  // A handler in this process may ignore the signal.
  const timedOut = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
  })
  return Promise.race([Promise.resolve(new Request(url, init)).then(target), timedOut])
}
