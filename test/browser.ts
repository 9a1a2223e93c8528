import { setTimeout } from 'node:timers/promises'
import { type Browser, type BrowserContext, type BrowserServer, chromium } from 'playwright-core'
import { describe, it } from 'vitest'
import { NEEDS_CHROMIUM } from '../scripts/totals-reporter'
import { LOOPBACK_ONLY } from './chromium.js'

const { executablePath } = LOOPBACK_ONLY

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
      throw new Error('Browser tests cannot run: install Chromium, or set CHROMIUM_PATH')
    })
  } else {
    describe.skip(`${name} ${NEEDS_CHROMIUM}`, tests)
  }
}

/** Closing a page in the middle of a navigation can hang. Closing the browser later ends it. */
export async function closeContext(context: BrowserContext): Promise<void> {
  await Promise.race([context.close(), setTimeout(5000, undefined, { ref: false })])
}
