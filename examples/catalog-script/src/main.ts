import { isHandcartError } from '@handcart/core'
import { readArguments } from './arguments'
import { create } from './commands/create'
import { demo } from './commands/demo'
import { list } from './commands/list'
import { reprice } from './commands/reprice'
import { HELP } from './help'
import { note } from './output'
import { openStore, readSite, sandboxClient, siteClient } from './store'
import { UsageError } from './values'

async function run(signal: AbortSignal): Promise<void> {
  const { command, sandbox } = readArguments(process.argv.slice(2))
  if (command.name === 'help') return console.log(HELP)

  // npm has a --dry-run of its own, and keeps the flag when it stands before the "--".
  if (process.env.npm_config_dry_run === 'true') {
    throw new UsageError('npm kept --dry-run for itself. Put it after the "--"')
  }

  const site = readSite(process.env)
  if (site && (command.name === 'demo' || Object.keys(sandbox).length)) {
    throw new UsageError(
      'demo and the --sandbox options are not for a real site. Give list, create or reprice alone, or unset the WIX_ settings',
    )
  }
  const client = site ? siteClient(site) : await sandboxClient(sandbox)
  const store = await openStore(client, signal)
  note(
    `Store: ${site ? `site ${site.siteId}` : 'a temporary sandbox'}, Catalog ${store.version.toUpperCase()}`,
  )

  if (command.name === 'create') return create(store, command.request)
  if (command.name === 'reprice') return reprice(store, command.request)
  return command.name === 'list' ? list(store, command.slug) : demo(store)
}

/** Says what went wrong, and gives the exit status. */
function report(error: unknown): number {
  note(`Error: ${error instanceof Error ? error.message : error}`)
  const facts = isHandcartError(error) ? error : undefined
  if (facts?.status === 401 || facts?.status === 403) {
    note('Check WIX_API_KEY and WIX_SITE_ID, and that the key has the Wix Stores permissions.')
  }
  if (!(error instanceof UsageError || facts?.kind === 'usage')) return 1
  note('Run with --help for the commands and options.')
  return 2
}

// Ctrl-C aborts the work and does not end the process, so that the summary still prints.
const interrupt = new AbortController()
process.on('SIGINT', () => interrupt.abort(new Error('Interrupted')))

// A reader such as `head` may leave early. A write under way must still finish.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
}

try {
  await run(interrupt.signal)
} catch (error) {
  const status = report(error)
  process.exitCode = interrupt.signal.aborted ? 130 : status
}
