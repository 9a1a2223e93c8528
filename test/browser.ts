import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { type Browser, type BrowserContext, type BrowserServer, chromium } from 'playwright-core'
import { describe, it } from 'vitest'

// The headless shell comes first, as the tests take about a third less CPU time in it.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]
const MISSING = 'no Chromium was found on PATH or in CHROMIUM_PATH'

const candidates = process.env.CHROMIUM_PATH
  ? [process.env.CHROMIUM_PATH]
  : NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)))
const executablePath = candidates.find((path) => existsSync(path))

const LOOPBACK_ONLY = {
  executablePath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-gpu',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
}

/** Starts a Chromium that can resolve loopback names only. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch(LOOPBACK_ONLY)
}

/** The same, for several test files to connect to. Gives nothing where there is no Chromium. */
export async function launchSharedBrowser(): Promise<BrowserServer | undefined> {
  return executablePath ? chromium.launchServer({ ...LOOPBACK_ONLY, host: '127.0.0.1' }) : undefined
}

/** `describe` for tests that need Chromium. Without one they are skipped, or fail under CI. */
export function describeInBrowser(name: string, tests: () => void): void {
  if (executablePath) {
    describe(name, tests)
  } else if (process.env.CI) {
    it(name, () => {
      throw new Error(`Browser tests cannot run: ${MISSING}`)
    })
  } else {
    process.stderr.write(`SKIPPED "${name}": ${MISSING}\n`)
    describe.skip(name, tests)
  }
}

/** Closing a page in the middle of a navigation can hang. Closing the browser later ends it. */
export async function closeContext(context: BrowserContext): Promise<void> {
  await Promise.race([context.close(), setTimeout(5000, undefined, { ref: false })])
}
