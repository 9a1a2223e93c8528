import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { CHECKOUT, readManifest } from '../src/shipping/packages'
import { type Project, runIn } from '../src/shipping/project'
import { type Check, receiveWebhook, SHOP_CHECKS } from './checks'
import { NEXT_CHECKS } from './next-checks'
import { OFFLINE } from './serve'

/** The makers' own npm packages. At about 400 MB they stay out of the workspace's install. */
const RUNTIMES = { workerd: '1.20261211.1', bun: '1.5.0', deno: '2.9.6' }
const EXPRESS = 'express@5.3.0'
const CACHE = join(CHECKOUT, '.cache/runtimes')

export interface Host {
  name: string
  checks: Check[]
  /** The path that the shop is served under. */
  basePath?: string
  /** Gets the project ready. Gives the host's version, and the command that serves the shop. */
  prepare(project: Project, port: number): Promise<{ version: string; command: string[] }>
}

/** Installs a runtime unless it is there, and asks it for its version. */
async function install(name: keyof typeof RUNTIMES): Promise<{ program: string; version: string }> {
  const folder = join(CACHE, `${name}-${RUNTIMES[name]}`)
  const program = join(folder, 'node_modules/.bin', name)
  const finished = join(folder, 'installed')
  if (!existsSync(finished)) {
    console.log(`Installing ${name} ${RUNTIMES[name]} into ${folder}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n')
    await runIn(folder, `npm install ${name}@${RUNTIMES[name]}`)
    writeFileSync(finished, '')
  }
  const output = await runIn(folder, '"$PROGRAM" --version', { PROGRAM: program })
  return { program, version: output.match(/\d[\d.-]+/)?.[0] ?? output }
}

/** Builds `next-app` for production, in a folder with its own Next.js and React. */
function nextHost(version: string, react: string): Host {
  const name = `next${Number.parseInt(version, 10)}`
  return {
    name,
    checks: NEXT_CHECKS,
    basePath: '/shop',
    async prepare(project, port) {
      const folder = project.path(name)
      const program = join(folder, 'node_modules/next/dist/bin/next')
      cpSync(new URL('next-app', import.meta.url), folder, { recursive: true })
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n')
      await runIn(
        folder,
        `npm install --prefer-offline next@${version} react@${react} react-dom@${react}`,
      )
      await runIn(folder, 'node "$PROGRAM" build', { PROGRAM: program, ...OFFLINE })
      const address = ['--hostname', '127.0.0.1', '--port', `${port}`]
      return { version, command: [process.execPath, program, 'start', folder, ...address] }
    },
  }
}

export const HOSTS: Host[] = [
  {
    name: 'workerd',
    checks: SHOP_CHECKS,
    async prepare(project, port) {
      const { program, version } = await install('workerd')
      // No alias, polyfill or external: an import of a Node built-in fails this build.
      await build({
        entryPoints: [project.path('worker.js')],
        outfile: project.path('bundle.js'),
        bundle: true,
        format: 'esm',
      })
      const address = `--socket-addr=http=127.0.0.1:${port}`
      return { version, command: [program, 'serve', 'workerd.capnp', address] }
    },
  },
  {
    name: 'bun',
    checks: SHOP_CHECKS,
    async prepare() {
      const { program, version } = await install('bun')
      return { version, command: [program, '--no-install', 'bun.js'] }
    },
  },
  {
    name: 'deno',
    checks: SHOP_CHECKS,
    async prepare() {
      const { program, version } = await install('deno')
      return { version, command: [program, 'run', '--allow-net=127.0.0.1', 'deno.js'] }
    },
  },
  {
    name: 'express',
    // `toNodeHandler` serves webhooks and plugins only.
    checks: [receiveWebhook],
    async prepare(project) {
      await project.run(`npm install --prefer-offline ${EXPRESS}`)
      const { version } = readManifest(project.path('node_modules/express'))
      return {
        version: `${version} on Node ${process.versions.node}`,
        command: [process.execPath, 'express.js'],
      }
    },
  },
  nextHost('14.2.35', '18.3.1'),
  nextHost('16.5.3', '19.3.1'),
]
