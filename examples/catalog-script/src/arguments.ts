import { parseArgs } from 'node:util'
import type { SandboxOptions } from '@handcart/sandbox'
import type { CreateRequest } from './commands/create'
import type { PriceChange, RepriceRequest } from './commands/reprice'
import { commaList, money, namedValue, refuseRepeats, UsageError, wholeNumber } from './values'

export type Command =
  | { name: 'help' }
  | { name: 'demo' }
  | { name: 'list'; slug?: string }
  | { name: 'create'; request: CreateRequest }
  | { name: 'reprice'; request: RepriceRequest }

export interface Invocation {
  command: Command
  sandbox: SandboxOptions
}

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  'dry-run': { type: 'boolean' },
  'sandbox-catalog': { type: 'string' },
  'sandbox-products': { type: 'string' },
  product: { type: 'string', multiple: true },
  option: { type: 'string', multiple: true },
  stock: { type: 'string' },
  percent: { type: 'string', multiple: true },
  amount: { type: 'string', multiple: true },
  set: { type: 'string', multiple: true },
  only: { type: 'string', multiple: true },
} as const

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>
type Flags = Parsed['values']

const OWN_FLAGS = new Map([
  ['demo', []],
  ['list', ['dry-run']],
  ['create', ['dry-run', 'product', 'option', 'stock']],
  ['reprice', ['dry-run', 'percent', 'amount', 'set', 'only']],
])

const MAX_OPTIONS = 6
const MAX_VARIANTS = 1000
const MAX_PRODUCTS = 1000

/** `parseArgs` would take the "-10" of "--percent -10" for a flag. */
function attachNegatives(args: string[]): string[] {
  const attached: string[] = []
  for (const arg of args) {
    const follows = /^-[\d.]/.test(arg) && /^--[\w-]+$/.test(attached.at(-1) ?? '')
    attached.push(follows ? `${attached.pop()}=${arg}` : arg)
  }
  return attached
}

function tokenise(args: string[]): Parsed {
  try {
    return parseArgs({ args: attachNegatives(args), options: FLAGS, allowPositionals: true })
  } catch (error) {
    // Node goes on to advise on quoting, which is rarely the cause.
    throw new UsageError((error as Error).message.split(/\.\s/)[0])
  }
}

function readCreate(name: string | undefined, flags: Flags): CreateRequest {
  if (!name?.trim()) throw new UsageError('create needs a name for the collection')
  const products = (flags.product ?? []).map((text) => {
    const [name, price] = namedValue('--product', text, 'Sun Hat=18.50')
    return { name, price: money(`The price of "${name}"`, price) }
  })
  const options = (flags.option ?? []).map((text) => {
    const [name, list] = namedValue('--option', text, 'Size=S,M,L')
    const choices = commaList('--option', list)
    refuseRepeats('The choice', choices)
    return { name, choices }
  })
  refuseRepeats(
    'The product',
    products.map(({ name }) => name),
  )
  refuseRepeats(
    'The option',
    options.map(({ name }) => name),
  )
  if (products.length < 1 || products.length > MAX_PRODUCTS) {
    throw new UsageError(`create needs 1 to ${MAX_PRODUCTS} of --product "Name=price"`)
  }
  const variantCount = options.reduce((count, { choices }) => count * choices.length, 1)
  if (options.length > MAX_OPTIONS || variantCount > MAX_VARIANTS) {
    throw new UsageError(
      `A product has at most ${MAX_OPTIONS} options and ${MAX_VARIANTS} variants`,
    )
  }
  const stock =
    flags.stock === undefined ? undefined : wholeNumber('--stock', flags.stock, 0, 99_999)
  return { name: name.trim(), products, options, stock, dryRun: flags['dry-run'] }
}

function readReprice(slug: string | undefined, flags: Flags): RepriceRequest {
  if (!slug) throw new UsageError('reprice needs the slug of a collection, such as all-products')
  const { percent = [], amount = [], set = [] } = flags
  const [change, ...others]: PriceChange[] = [
    ...percent.map((text) => ({ percent: wholeNumber('--percent', text, -100, 1000) })),
    ...amount.map((text) => ({ amount: money('--amount', text, { signed: true }) })),
    ...set.map((text) => ({ set: money('--set', text) })),
  ]
  if (!change || others.length) {
    throw new UsageError('reprice needs exactly one of --percent, --amount and --set')
  }
  const only = flags.only?.flatMap((text) => commaList('--only', text))
  return { slug, change, only, dryRun: flags['dry-run'] }
}

function readCommand([name = 'demo', ...operands]: string[], flags: Flags): Command {
  const allowed = OWN_FLAGS.get(name)
  if (!allowed) throw new UsageError(`Unknown command "${name}"`)
  const stray = Object.keys(flags).find(
    (flag) => !allowed.includes(flag) && !flag.startsWith('sandbox-'),
  )
  if (stray) throw new UsageError(`--${stray} is not an option of ${name}`)
  const extra = operands[name === 'demo' ? 0 : 1]
  if (extra !== undefined) {
    throw new UsageError(`Unexpected argument "${extra}". Put quotes around text that has spaces`)
  }
  const [operand] = operands
  if (name === 'create') return { name, request: readCreate(operand, flags) }
  if (name === 'reprice') return { name, request: readReprice(operand, flags) }
  return name === 'list' ? { name, slug: operand } : { name: 'demo' }
}

function readSandbox(flags: Flags): SandboxOptions {
  const { 'sandbox-catalog': catalog, 'sandbox-products': count } = flags
  const options: SandboxOptions = {}
  if (catalog === 'v1' || catalog === 'v3') options.catalog = catalog
  else if (catalog !== undefined) {
    throw new UsageError(`--sandbox-catalog must be v1 or v3, not "${catalog}"`)
  }
  if (count !== undefined)
    options.productCount = wholeNumber('--sandbox-products', count, 0, 100_000)
  return options
}

export function readArguments(args: string[]): Invocation {
  const { positionals, values } = tokenise(args)
  if (values.help) return { command: { name: 'help' }, sandbox: {} }
  return { command: readCommand(positionals, values), sandbox: readSandbox(values) }
}
