import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import type { TestProject } from 'vitest/node'

const inSandbox = (path: string) =>
  fileURLToPath(new URL(`../packages/sandbox/${path}`, import.meta.url))

export const SANDBOX_BUNDLE = inSandbox('.cache/for-tests.js')

async function bundle() {
  await build({
    input: inSandbox('src/index.ts'),
    external: /^(node:|hono|@hono\/|jose)/,
    platform: 'node',
    output: { file: SANDBOX_BUNDLE },
  })
}

/** Most test files load the sandbox, and one file loads many times faster than its hundreds. */
export default function setup(project: TestProject) {
  project.onTestsRerun(bundle)
  return bundle()
}
