import { gzipSync } from 'node:zlib'
import { build } from 'rolldown'
import { PACKAGE_DIR } from './bundles.js'

const gzippedSize = (chunks) =>
  chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)
const isReact = (id) => /^react(-dom)?($|\/)/.test(id)

/**
 * Builds an app from the built packages with Rolldown, Vite's bundler, React aside. Gives what a
 * browser loads first: the entry and its static imports, each gzipped. `route` is the source of a
 * lazy route.
 */
export async function firstLoad({ entry, route }) {
  const inApp = (name) => `${PACKAGE_DIR}${name}.js`
  const sources = {
    [inApp('entry')]: route ? `${entry}\nexport const open = () => import('route')` : entry,
    [inApp('route')]: route,
  }
  const { output } = await build({
    cwd: PACKAGE_DIR,
    input: 'entry',
    external: isReact,
    platform: 'browser',
    preserveEntrySignatures: 'allow-extension',
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    // The repository's own settings would lead to the source, which is not what users install.
    tsconfig: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (sources[inApp(id)] ? inApp(id) : undefined),
        load: (id) => sources[id],
      },
    ],
    output: { minify: true, comments: false },
    write: false,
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
