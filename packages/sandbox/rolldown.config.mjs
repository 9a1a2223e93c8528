import { forCommonJs, forNode } from '../../scripts/build/outputs.mjs'

export default [forNode({ cleanDir: true }), forCommonJs()]
