import { copyManual } from '../../scripts/build/manual.mjs'
import { forBundlers, forCommonJs, forNode } from '../../scripts/build/outputs.mjs'

// What nearly every program loads goes into one file. So does the storefront, whose parts load on
// first use for the sake of browsers only.
const codeSplitting = {
  groups: [
    {
      name: 'shared',
      test: /src[\\/](errors|values|async|money|http|auth|client|query|ecom|stores|identity|redirects)[\\/](?!index)/,
    },
    { name: 'storefront', test: /src[\\/]storefront[\\/](?!index)/ },
  ],
}

export default [
  {
    ...forNode({ codeSplitting, cleanDir: true }),
    plugins: [{ name: 'manual', writeBundle: () => copyManual('../..', '.') }],
  },
  forCommonJs({ codeSplitting }),
  forBundlers(),
]
