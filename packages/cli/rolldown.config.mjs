import { forNode } from '../../scripts/build/outputs.mjs'

export default forNode({ cleanDir: true }, { cli: './src/cli.ts' })
