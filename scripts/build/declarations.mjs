import { entries } from './outputs.mjs'

/** tsup's settings for a `.d.ts` and a `.d.cts` file for each entry. Rolldown builds the code. */
export default { entry: entries(), format: ['esm', 'cjs'], dts: { only: true } }
