import { forBundlers, forCommonJs, forNode } from '../../scripts/build/outputs.mjs'

// Server components call the functions of /queries, which the directive would forbid.
const postBanner = ({ isEntry, name }) => (isEntry && name === 'index' ? '"use client";' : '')

export default [
  forNode({ postBanner, cleanDir: true }),
  forCommonJs({ postBanner }),
  forBundlers({ postBanner }),
]
