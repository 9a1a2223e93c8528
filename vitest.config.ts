import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { totalsReporter } from './scripts/totals-reporter.ts'
import projects from './vitest.workspace.ts'

export default defineConfig({
  test: {
    // Vitest 4 does not read the workspace file by itself.
    projects,
    reporters: ['default', totalsReporter],
    globalSetup: './test/bundle-sandbox.ts',
    // By default one core is left free, which on two cores halves the speed.
    maxWorkers: availableParallelism(),
  },
})
