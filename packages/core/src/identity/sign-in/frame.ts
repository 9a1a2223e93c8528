import { untilAborted } from '../../http/abort'
import { HandcartError } from '../../http/error'
import { loginRefused } from './return-url'

const TIMEOUT_MS = 120_000

/** Loads `authUrl` in a hidden frame, and gives the code that the frame posts back. */
export function codeFromFrame(
  authUrl: string,
  state: string,
  signal?: AbortSignal,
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
    const timer = setTimeout(
      () => reject(new HandcartError('timeout', 'OAuth flow timed out')),
      TIMEOUT_MS,
    )
    cleanUp = () => {
      clearTimeout(timer)
      window.removeEventListener('message', hear)
      frame.remove()
    }
    window.addEventListener('message', hear)
    frame.style.display = 'none'
    frame.src = authUrl
    document.body.append(frame)
  })
  return untilAborted(code, signal).finally(() => cleanUp())
}
