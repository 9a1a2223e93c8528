import { fileURLToPath } from 'node:url'
import { defaultExclude, type TestProjectInlineConfiguration } from 'vitest/config'
import { SANDBOX_BUNDLE } from './test/bundle-sandbox.ts'

const inRepo = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

// Tests import the packages by name and get their source, so that no build stands between an edit
// and a test run. The packaging tests cover the built files.
const sources = [
  { find: '@handcart/sandbox', replacement: SANDBOX_BUNDLE },
  { find: /^@handcart\/(core|react)$/, replacement: inRepo('packages/$1/src/index.ts') },
  { find: /^@handcart\/(core|react)\/(\w+)$/, replacement: inRepo('packages/$1/src/$2/index.ts') },
]

const react18 = {
  find: /^(react|react-dom|@testing-library\/react|@tanstack\/react-query)(\/.*)?$/,
  replacement: inRepo('packages/react/react-18/node_modules/$1$2'),
}

const LOOPBACK_ONLY = inRepo('test/loopback-only.ts')

function project(
  name: string,
  folder: string,
  test: TestProjectInlineConfiguration['test'] = {},
  alias = sources,
): TestProjectInlineConfiguration {
  return {
    resolve: { alias },
    test: {
      name,
      include: [`${folder}/**/*.test.{ts,tsx}`],
      setupFiles: [LOOPBACK_ONLY],
      server: { deps: { external: [SANDBOX_BUNDLE] } },
      testTimeout: 30_000,
      ...test,
    },
  }
}

const STOREFRONT = 'examples/storefront'
const SHIPPING = 'packages/conformance/src/shipping'
const TARBALL_TESTS = `${SHIPPING}/{tarballs,toolchains}.test.ts`
/** These install, build or start whole projects. */
const PROJECT_TESTS = [
  'examples/{next,astro}-storefront/test/shop.test.ts',
  `${SHIPPING}/{git-url,templates}.test.ts`,
  'scripts/start.test.ts',
  'scripts/docs/reference.test.ts',
]

const slow = { testTimeout: 120_000, hookTimeout: 600_000 }
// A thread starts sooner than a process, which counts where the test files are many and short.
const inThreads = { pool: 'threads' }
const inDom = { ...inThreads, environment: 'happy-dom' }

export default [
  // A new worker warms up core and the sandbox again, which takes longer than most test files do.
  project('core', 'packages/core', {
    ...inThreads,
    isolate: false,
    setupFiles: [LOOPBACK_ONLY, inRepo('packages/core/test/setup.ts')],
  }),
  // Its tests keep their state in sandboxes of their own, so they can share the loaded modules.
  project('sandbox', 'packages/sandbox', { isolate: false }),
  project('cli', 'packages/cli'),
  project('react', 'packages/react/src', inDom),
  project('examples', 'examples', {
    ...slow,
    exclude: [...defaultExclude, `${STOREFRONT}/**`, ...PROJECT_TESTS],
  }),
  project('storefront', STOREFRONT, {
    ...slow,
    isolate: false,
    globalSetup: inRepo(`${STOREFRONT}/test/global-setup.ts`),
  }),
  project('conformance', 'packages/conformance', {
    ...slow,
    exclude: [...defaultExclude, TARBALL_TESTS, ...PROJECT_TESTS],
  }),
  project('scripts', 'scripts', { ...slow, exclude: [...defaultExclude, ...PROJECT_TESTS] }),

  // `npm run test:toolchains` runs these, and `npm test` the ones above.
  project('toolchain:react-18', 'packages/react/src', inDom, [...sources, react18]),
  project('toolchain:tarballs', SHIPPING, {
    ...slow,
    include: [TARBALL_TESTS],
    globalSetup: inRepo(`${SHIPPING}/install-once.ts`),
  }),
  project('toolchain:projects', SHIPPING, { ...slow, include: PROJECT_TESTS }),
]
