import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createSandbox } from '@handcart/sandbox'
import { check } from './measure.js'

/** The client runs in a process of its own, so that the sandbox's catalog is not in its heap. */
export async function walks() {
  const rows = []
  for (const catalog of ['v1', 'v3']) {
    for (const productCount of [10_000, 100_000]) {
      const sandbox = await createSandbox({ catalog, productCount })
      const { url, close } = await sandbox.listen(0)
      const job = JSON.stringify({ url, catalog, apiKey: sandbox.apiKey, siteId: sandbox.siteId })
      const child = fork(new URL('walk-client.js', import.meta.url), [job], {
        execArgv: ['--expose-gc'],
      })
      const [result] = await Promise.race([once(child, 'message'), once(child, 'exit')])
      await close()
      check(result?.count === productCount, `the walk met ${result?.count} products`)
      rows.push({
        catalog,
        products: productCount,
        seconds: Number((result.ms / 1000).toFixed(1)),
        'µs a product': Math.round((result.ms * 1000) / productCount),
        'peak live heap, MB': Number((result.peak / 1e6).toFixed(1)),
      })
    }
  }
  return rows
}
