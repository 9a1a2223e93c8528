import { defineConfig } from 'vitest/config'
import { totalsReporter } from './scripts/totals-reporter.ts'
import projects from './vitest.workspace.ts'

// Vitest 4 does not read the workspace file by itself.
export default defineConfig({ test: { projects, reporters: ['default', totalsReporter] } })
