import { defineConfig } from 'tsup'

const subpaths = [
  'ecom',
  'stores',
  'identity',
  'redirects',
  'webhooks',
  'storefront',
  'server',
  'context',
]

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Without shared chunks each CommonJS entry would get its own HandcartError class.
  splitting: true,
  // Workers and Deno only resolve `node:async_hooks` with its prefix.
  removeNodeProtocol: false,
  dts: true,
  clean: true,
})
