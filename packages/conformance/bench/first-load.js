import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { PACKAGE_DIR } from './bundles.js'

const gzippedSize = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
const isReact = (id) => /^react(-dom)?($|\/)/.test(id)

/**
 * Builds an app with Vite from the built packages, React aside, and gives what a browser loads
 * first: the entry and its static imports, each gzipped. `route` is the source of a lazy route.
 */
export async function firstLoad({ entry, route }) {
  const inApp = (name) => `${PACKAGE_DIR}${name}.js`
  const sources = {
    [inApp('entry')]: route ? `${entry}\nexport const open = () => import('route')` : entry,
    [inApp('route')]: route,
  }
  const { output } = await build({
    root: PACKAGE_DIR,
    configFile: false,
    logLevel: 'error',
    // Under a test runner Vite would pick its development settings.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'app',
        enforce: 'pre',
        resolveId: (id) => (sources[inApp(id)] ? inApp(id) : undefined),
        load: (id) => sources[id],
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: 'entry',
        external: isReact,
        preserveEntrySignatures: 'allow-extension',
        // The repository's own settings would lead to the source, which is not what users install.
        tsconfig: false,
        onLog() {},
      },
    },
  })

  const chunks = new Set(output.filter((chunk) => chunk.isEntry))
  for (const { imports } of chunks) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) chunks.add(chunk)
  }
  const modules = [...chunks].flatMap((chunk) => Object.entries(chunk.modules))
  return {
    bytes: gzippedSize([...chunks]),
    /** With every chunk that can load later, whether or not the page comes to need it. */
    allBytes: gzippedSize(output),
    /** The size before minifying of each file that adds to the first load. */
    inputs: Object.fromEntries(
      modules.map(([id, { renderedLength }]) => [id, renderedLength]).filter(([, size]) => size),
    ),
  }
}
