import { defineConfig, type Options } from 'tsup'

// Splitting would push the directive off the first line in CommonJS, and `treeshake` drops it.
const shared: Options = { format: ['esm', 'cjs'], target: 'es2022', splitting: false, dts: true }

export default defineConfig([
  { ...shared, entry: { index: 'src/index.ts' }, banner: { js: '"use client";' } },
  // Server components call these functions, which the directive would forbid.
  { ...shared, entry: { queries: 'src/queries/index.ts' } },
])
