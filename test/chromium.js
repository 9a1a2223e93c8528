// Plain JavaScript, as the benchmarks run without a compiler.
import { findChromium } from '../packages/cli/every-template/test/find-chromium.js'

/** Playwright's options for a Chromium that can resolve loopback names only. */
export const LOOPBACK_ONLY = {
  executablePath: findChromium(process.env),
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
