import { forBundlers, forCommonJs, forNode } from '../../scripts/build/outputs.mjs'

// What nearly every program loads goes into one file.
const test = /src[\\/](http|auth|client|query|ecom|stores|identity|redirects)[\\/](?!index)/
const codeSplitting = { groups: [{ name: 'shared', test }] }

export default [
  forNode({ codeSplitting, cleanDir: true }),
  forCommonJs({ codeSplitting }),
  forBundlers(),
]
