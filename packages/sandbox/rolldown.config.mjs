import { entries, forCommonJs, forNode } from '../../scripts/build/outputs.mjs'

export default [forNode({ cleanDir: true }, { ...entries(), cli: './src/cli.ts' }), forCommonJs()]
