import { forNode } from '../../scripts/build/outputs.mjs'
import { copyTemplates } from './copy-templates.mjs'

export default {
  ...forNode({ cleanDir: true }, { cli: './src/cli.ts' }),
  plugins: [{ name: 'templates', writeBundle: () => copyTemplates('dist/templates') }],
}
