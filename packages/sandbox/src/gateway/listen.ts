import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { checkArguments, wholeNumber } from '../kernel/arguments'
import { isInBrowser } from '../kernel/runtime'
import type { Handler } from './index'

const LOOPBACK = '127.0.0.1'

export interface Listener {
  /** Such as `http://127.0.0.1:4010`. Give it to a client as `baseUrl`. */
  url: string
  /** Stops listening and ends open connections. The sandbox keeps its state. */
  close(): Promise<void>
}

export async function listen(handle: Handler, port: number): Promise<Listener> {
  checkArguments('listen', { port }, { port: wholeNumber(0, 65_535) })
  if (isInBrowser())
    throw new Error('listen needs Node. In a browser, give sandbox.fetch to the client.')
  // The `browser` field of package.json keeps this out of a browser's bundle.
  const { createAdaptorServer } = await import('@hono/node-server')
  const server = createAdaptorServer({
    fetch: async (request, { outgoing }) => {
      const response = await handle(request, request.signal)
      if (response) return response
      // A browser silently sends a request again when a reused connection closes without a byte.
      outgoing.socket?.end('HTTP/1.1 5')
      return RESPONSE_ALREADY_SENT
    },
    overrideGlobalObjects: false,
  }) as Server
  try {
    await new Promise<void>((resolve, reject) => {
      server.once('error', reject).listen(port, LOOPBACK, resolve)
    })
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code !== 'EADDRINUSE') throw cause
    const message = `Port ${port} is already in use. Choose another, or 0 for any free port.`
    throw Object.assign(new Error(message, { cause }), { code })
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
