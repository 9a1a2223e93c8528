import { exec } from 'node:child_process'
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { build, type Plugin } from 'esbuild'
import { compile } from 'svelte/compiler'
import { compileScript, parse } from 'vue/compiler-sfc'
import { readPage } from '../../../../scripts/docs/markdown'

const inRepo = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url))

/** The apps that the page leaves to its reader: each shows the components, for the tote. */
const APPS = {
  vue: `import { createApp, h } from 'vue'
    createApp(() => [h(AddToCart, { item }), h(Cart)]).mount('body')`,
  svelte: `import { mount } from 'svelte'
    mount(AddToCart, { target: document.body, props: { item } })
    mount(Cart, { target: document.body })`,
}

const entryOf = (framework: string) => `
  import { createCatalog } from '@handcart/core/storefront'
  import AddToCart from './AddToCart.${framework}'
  import Cart from './Cart.${framework}'
  import { client } from './client.js'
  const item = (await createCatalog(client).getProduct({ slug: 'canvas-tote' })).cartItem
  ${APPS[framework]}`

const components: Plugin = {
  name: 'components',
  setup({ onLoad }) {
    onLoad({ filter: /\.vue$/ }, async ({ path }) => {
      const { descriptor } = parse(await readFile(path, 'utf8'))
      return { contents: compileScript(descriptor, { id: path, inlineTemplate: true }).content }
    })
    onLoad({ filter: /\.svelte$/ }, async ({ path }) => {
      const { js, warnings } = compile(await readFile(path, 'utf8'), { filename: path })
      return { contents: js.code, errors: warnings.map(({ message }) => ({ text: message })) }
    })
  },
}

/**
 * Saves each block of docs/other-frameworks.md under the name in its first line, runs the page's
 * commands, and builds `vue.html` and `svelte.html`. Only the sandbox's port is changed.
 */
export async function buildSite(sandboxUrl: string) {
  const folder = await mkdtemp(join(tmpdir(), 'handcart-recipes-'))
  const save = (name: string, text: string) => writeFile(join(folder, name), text)
  await symlink(inRepo('packages/conformance/node_modules'), join(folder, 'node_modules'))
  // Its paths lead esbuild to the packages' source, as in other tests.
  await save('tsconfig.json', JSON.stringify({ extends: inRepo('tsconfig.json') }))

  for (const { language, line, code: written } of readPage(inRepo('docs/other-frameworks.md'))
    .blocks) {
    const code = written.replace('http://127.0.0.1:4010', sandboxUrl)
    const name = /^(?:\/\/|<!--) ([\w-]+\.\w+)/.exec(code)?.[1]
    if (name) await save(name, code)
    else if (language !== 'sh') throw new Error(`The block at line ${line} names no file`)
    else await promisify(exec)(code.replace('npx ', 'node_modules/.bin/'), { cwd: folder })
  }
  for (const framework of Object.keys(APPS)) {
    await save(`${framework}.html`, `<script type="module" src="/${framework}.js"></script>`)
    await build({
      stdin: { contents: entryOf(framework), resolveDir: folder },
      absWorkingDir: folder,
      outfile: `${framework}.js`,
      bundle: true,
      format: 'esm',
      plugins: [components],
    })
  }
  return { folder, remove: () => rm(folder, { recursive: true }) }
}
