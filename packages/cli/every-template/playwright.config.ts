import { defineConfig } from '@playwright/test'
import { findChromium } from './test/find-chromium.js'

if (!process.env.WIX_SANDBOX) {
  throw new Error('These tests place orders. Run them with `npm test`, which starts a sandbox.')
}

const port = Number(process.env.PORT)

export default defineConfig({
  testDir: 'test',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  webServer: { command: 'npm run build && npm start', port, timeout: 300_000 },
  use: {
    baseURL: `http://localhost:${port}`,
    launchOptions: {
      // Without an installed browser, Playwright says how to download its own.
      executablePath: findChromium(process.env),
      // The tests need no network, so pictures on other hosts stay unloaded.
      args: [
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ],
    },
  },
})
