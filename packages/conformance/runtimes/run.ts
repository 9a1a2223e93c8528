// Serves one shop, built on the packed core, from each host, against a sandbox on loopback.
// Usage: pnpm runtimes [host…]
import { cpSync, writeFileSync } from 'node:fs'
import { createSandbox } from '@handcart/sandbox'
import { createProject, installTarballs, type Project } from '../src/shipping/project'
import { HOSTS, type Host } from './hosts'
import { freePort, serve } from './serve'

function fail(what: string, error: unknown): void {
  console.error(`  FAILED  ${what}\n`, error)
  process.exitCode = 1
}

async function runOn(host: Host, project: Project): Promise<void> {
  const sandbox = await createSandbox()
  const store = await sandbox.listen(0)
  try {
    const port = await freePort()
    const { clientId, publicKey } = sandbox
    const settings = JSON.stringify({ port, baseUrl: store.url, clientId, publicKey })
    writeFileSync(
      project.path('settings.js'),
      `export const { port, baseUrl, clientId, publicKey } = ${settings}\n`,
    )
    const { version, command } = await host.prepare(project, port)
    console.log(`${host.name} ${version}`)

    const url = `http://127.0.0.1:${port}${host.basePath ?? ''}`
    const server = await serve(command, project.path(), url)
    for (const { name, run } of host.checks) {
      await run({ url, sandbox }).then(
        () => console.log(`  ok      ${name}`),
        (error) => fail(`${name}\n${server.output()}`, error),
      )
    }
    await server.stop()
  } finally {
    await store.close()
  }
}

const known = HOSTS.map(({ name }) => name)
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known
const unknown = wanted.find((name) => !known.includes(name))
if (unknown !== undefined) {
  console.error(`There is no host "${unknown}". Choose from ${known.join(', ')}.`)
  process.exit(2)
}

const project = createProject()
process.once('exit', project.remove)
// A signal would otherwise skip the `exit` listeners, and leave a server running.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

await installTarballs(project)
cpSync(new URL('app', import.meta.url), project.path(), { recursive: true })
for (const host of HOSTS.filter(({ name }) => wanted.includes(name))) {
  await runOn(host, project).catch((error) => fail(host.name, error))
}
