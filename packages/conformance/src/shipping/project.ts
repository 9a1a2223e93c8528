import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { CHECKOUT } from './packages'

/** A user's project: a temporary folder that can resolve nothing from the checkout. */
export interface Project {
  path(...segments: string[]): string
  /** Runs a shell script in the project and gives its output. Rejects with the output on failure. */
  run(script: string, variables?: Record<string, string>): Promise<string>
  remove(): void
}

/** What package managers and git hooks set to tie a child process to the checkout. */
const INHERITED = /^(NODE_PATH|GIT_\w+|npm_(package|lifecycle)_\w+|npm_config_(local_)?prefix)$/

export const USER_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(`${CHECKOUT}/`))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
}

export function runIn(
  cwd: string,
  script: string,
  variables: Record<string, string> = {},
): Promise<string> {
  const env = { ...USER_ENVIRONMENT, ...variables }
  return new Promise((resolve, reject) => {
    execFile('sh', ['-ec', script], { cwd, env, maxBuffer: 2 ** 25 }, (error, stdout) => {
      // The message already holds the script and its stderr.
      if (error) reject(new Error(`${error.message}\n${stdout}`))
      else resolve(stdout)
    }).stdin?.end()
  })
}

export function createProject(): Project {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'handcart-')))
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n')
  return openProject(folder)
}

export function openProject(folder: string): Project {
  return {
    path: (...segments) => join(folder, ...segments),
    run: (script, variables) => runIn(folder, script, variables),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  }
}

/** The first shell block under a heading of the manual's page on installing. */
export function documentedScript(heading: string): string {
  const section = readFileSync(join(CHECKOUT, 'docs/install.md'), 'utf8')
    .split(/^#{2,} /m)
    .find((text) => text.startsWith(`${heading}\n`))
  const script = section?.match(/^```sh\n(.*?)^```/ms)?.[1]
  if (!script) throw new Error(`docs/install.md has no shell block under "${heading}"`)
  return script
}

/** Packs what the last build left into `vendor`, and installs it. The checkout is only read. */
export async function installTarballs(project: Project): Promise<void> {
  await project.run(documentedScript('Pack and install'), { HANDCART: CHECKOUT })
}
