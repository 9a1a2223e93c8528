import { createRequire } from 'node:module'
import { isHandcartError } from '@handcart/core'
import { Command, CommanderError, Option } from 'commander'
import { create } from './commands/create'
import { dev } from './commands/dev'
import { doctor } from './commands/doctor'
import { exportCatalog } from './commands/export-catalog'
import { importCatalog } from './commands/import-catalog'
import { withSandboxFlags } from './commands/sandbox-flags'
import { setStock } from './commands/set-stock'
import { startSandbox } from './commands/start-sandbox'
import { TEMPLATES } from './create/template'
import { MAX_MEGABYTES } from './csv/read-text'
import { MAX_ROWS } from './csv/records'
import { describeProblem, InputError } from './input-error'
import { count, EXIT, firstOf, print, printJson, type Terminal } from './terminal'

const { version } = createRequire(import.meta.url)('../package.json') as { version: string }

const PROBLEMS_SHOWN = 20
const JSON_FLAG = ['--json', 'print the result as JSON'] as const

/** A flag that takes one of a few words, in any letter case. */
function wordOption(flags: string, description: string, words: string[]): Option {
  const option = new Option(flags, description).choices(words)
  const check = option.parseArg
  return option.argParser((word: string) => check?.(word.trim().toLowerCase(), undefined))
}

function withStore(command: Command): Command {
  return command
    .option('--api-key <key>', 'in place of WIX_API_KEY')
    .option('--site-id <id>', 'in place of WIX_SITE_ID')
    .option('--base-url <url>', "in place of WIX_BASE_URL, such as a sandbox's")
    .option('--env-file <path>', 'read these variables from a file, such as .env')
}

function withFile(command: Command): Command {
  return command
    .option('--encoding <name>', "the file's encoding, if not UTF-8, such as windows-1252")
    .addOption(
      wordOption('--decimal <mark>', 'how to read a number such as 1,250', ['point', 'comma']),
    )
    .addHelpText(
      'after',
      `\nA file may have up to ${count(MAX_ROWS, 'row')} and ${MAX_MEGABYTES} MB.`,
    )
}

function withProducts(command: Command): Command {
  return withFile(
    command
      .option('--catalog <file.csv>', "the sandbox's products (default: samples)")
      .option('--currency <code>', "the sandbox's currency (default: USD)", (code) =>
        code.trim().toUpperCase(),
      ),
  )
}

function withReview(command: Command): Command {
  return withFile(withStore(command))
    .option('--dry-run', 'list every change, and write nothing')
    .option('-y, --yes', 'write without asking')
    .option(...JSON_FLAG)
}

function defineProgram(terminal: Terminal, setExitCode: (code: number) => void): Command {
  const action =
    <Argument, Flags>(
      command: (argument: Argument, flags: Flags, terminal: Terminal) => Promise<number>,
    ) =>
    async (argument: Argument, flags: Flags): Promise<void> =>
      setExitCode(await command(argument, flags, terminal))

  const program = new Command('handcart')
    .description("Makes a shop, manages a Wix store's catalog, and tries a store or a stand-in.")
    .version(version)
    .addHelpText(
      'after',
      '\nExit codes: 0 done, 1 something failed, 2 wrong arguments or file or no answer, 130 interrupted.',
    )
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      // The value of a misspelt flag may be a secret.
      outputError: (text, write) => write(text.replace(/(--[\w-]+)=[^']*/, '$1')),
    })

  withProducts(
    program
      .command('create [folder]')
      .description('write a shop of your own into a new or empty folder, and install it')
      .addOption(wordOption('--template <name>', 'the framework (default: vite)', TEMPLATES)),
  )
    .option('--client-id <id>', 'sell from this store, in place of the sandbox')
    .option('--no-install', 'leave npm install for later')
    .action(action(create))

  withProducts(program.command('dev <command...>'))
    .usage('[options] -- <command...>')
    .description("run a shop's server beside a sandbox, or on the store that .env names")
    .option('--port <number>', 'the port to give the server, unless PORT is set', '3000')
    .option('--webhook <path>', "deliver the sandbox's events to this path in the shop")
    .option('--test', 'use a sandbox and a free port, whatever .env says')
    .action(action(dev))

  const catalog = program.command('catalog').description('import or export products as CSV')
  withReview(catalog.command('import <file.csv>'))
    .description(
      'create and update products from a plain sheet, a price list or a dashboard export',
    )
    .option('--keep-stock', "leave the store's counts as they are, without asking")
    .option('--no-keep-stock', "replace the store's counts with the file's")
    .option('--allow-data-loss', 'also remove variants that have stock or SKUs, or end a sale')
    .action(action(importCatalog))
  withStore(catalog.command('export [file.csv]'))
    .description('write every product to a file, or to standard output')
    .addOption(
      wordOption('--layout <version>', "the file's layout (default: the store's version)", [
        'v1',
        'v3',
      ]),
    )
    .option('--no-currency', "leave out the currency column, for Wix's dashboard")
    .option('-y, --yes', 'replace an existing file without asking')
    .option(...JSON_FLAG)
    .action(action(exportCatalog))

  withReview(
    program.command('stock').description('set stock from a file').command('set <file.csv>'),
  )
    .description('set stock from a file with the columns sku and quantity')
    .action(action(setStock))

  withFile(withSandboxFlags(program.command('sandbox [file.csv]')))
    .description("serve a local stand-in for a store, with the file's products or sample ones")
    .addOption(wordOption('--catalog <version>', 'the catalog version', ['v1', 'v3']).default('v3'))
    .option(...JSON_FLAG)
    .action(action(startSandbox))

  program
    .command('doctor')
    .usage('[client-id] [--writes] [options]')
    .summary('test a store as a new visitor, or with --writes as its merchant')
    .description(
      'Shops in your store as a new visitor, and tests what Handcart assumes about Wix. It places no order, and deletes its carts. It changes no catalog data unless you pass --writes.',
    )
    .argument('[client-id...]', "the client id of your site's OAuth app; there is no default")
    .option('--return-url <url>', 'also make a checkout that returns to this URL')
    .option('--redirect-uri <url>', 'also test that a login may return to this URL')
    .option('--language <tag>', 'also test that products and carts come in this language')
    .option('--currency <code>', 'also test that products and carts come in this currency')
    .option('--writes', 'with an API key: make a hidden product, test writes on it, and delete it')
    .option('--api-key <key>', 'for --writes, in place of WIX_API_KEY')
    .option('--site-id <id>', 'for --writes, in place of WIX_SITE_ID')
    .option('--env-file <path>', 'for --writes, read these variables from a file')
    .option('-y, --yes', 'write without asking')
    .option('--base-url <url>', 'call this in place of https://www.wixapis.com, such as a sandbox')
    .option(...JSON_FLAG)
    .action(action(doctor))
  return program
}

function describeFailure(error: Error): string {
  if (!isHandcartError(error)) return error.message
  const isDenied = error.status === 401 || error.status === 403
  // Core appends the HTTP status text to Wix's sentence, as in "It has expired.: Unauthorized".
  const message = error.message.replace(/\.: [A-Za-z ]+$/, '.')
  return isDenied ? `The store refused the API key or site id: ${message}` : message
}

/** Runs the command that the arguments name, and resolves to its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.done
  try {
    await defineProgram(terminal, (code) => {
      exitCode = code
    }).parseAsync(args, { from: 'user' })
    return exitCode
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode ? EXIT.badInput : EXIT.done
    const { aborted } = terminal.signal
    const message = aborted
      ? 'Interrupted. Run the command again to finish.'
      : describeFailure(error as Error)
    const problems = error instanceof InputError ? error.problems : []
    if (args.includes('--json')) printJson(terminal.stdout, { error: message, problems })
    print(
      terminal.stderr,
      ...firstOf(problems.map(describeProblem), PROBLEMS_SHOWN, '--json lists all.'),
      message,
    )
    if (aborted) return EXIT.interrupted
    return error instanceof InputError ? EXIT.badInput : EXIT.failed
  }
}
