import { untilAborted } from '../../async/abort'
import { HandcartError } from '../../errors/error'
import { loginRefused } from './return-url'

const TIMED_OUT = 'OAuth flow timed out'
const MAX_WAIT_MS = 120_000
/** The frame posts its result as it loads. This leaves time for a redirect by script. */
const WAIT_AFTER_LOAD_MS = 5000

/** A cross-origin frame hides its status, so silence is the only sign of a failure. */
function silentFrame(): HandcartError {
  return new HandcartError(
    'timeout',
    `${TIMED_OUT}: the login frame did not answer. Is this origin an allowed redirect URI?`,
    { code: 'LOGIN_FRAME_FAILED' },
  )
}

/** Loads `authUrl` in a hidden frame, and gives the code that the frame posts back. */
export function codeFromFrame(
  authUrl: string,
  state: string,
  { signal, timeoutMs = MAX_WAIT_MS }: { signal?: AbortSignal; timeoutMs?: number } = {},
): Promise<string> {
  const { origin } = new URL(authUrl)
  const frame = document.createElement('iframe')
  let cleanUp: () => void

  const code = new Promise<string>((resolve, reject) => {
    function hear({ origin: sender, source, data }: MessageEvent): void {
      if (sender !== origin || source !== frame.contentWindow || data?.state !== state) return
      if (data.error) reject(loginRefused(data.error, data.error_description))
      else resolve(data.code)
    }
    const limit = setTimeout(
      () => reject(new HandcartError('timeout', TIMED_OUT)),
      Math.min(timeoutMs, MAX_WAIT_MS),
    )
    let silence: ReturnType<typeof setTimeout> | undefined
    cleanUp = () => {
      clearTimeout(limit)
      clearTimeout(silence)
      window.removeEventListener('message', hear)
      frame.onload = null
      frame.remove()
    }
    window.addEventListener('message', hear)
    frame.onload = () => {
      clearTimeout(silence)
      silence = setTimeout(() => reject(silentFrame()), WAIT_AFTER_LOAD_MS)
    }
    frame.style.display = 'none'
    frame.src = authUrl
    document.body.append(frame)
  })
  return untilAborted(code, signal).finally(() => cleanUp())
}
