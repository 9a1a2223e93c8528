import { oauthStrategy } from '@handcart/core'
import { ENTRIES, ourClient, ourMethods } from './clients'
import { comparisons } from './comparisons'
import { record, type SentRequest } from './record'
import { tokensOf } from './sessions'
import { COMPARED_APART, OURS_ALONE } from './uncompared'

const client = ourClient(oauthStrategy({ clientId: 'client-1', tokens: tokensOf('visitor') }))

/** Puts a placeholder where the path holds an argument: `{productId}` for `product-1`. */
function describeRequest({ method, path }: SentRequest, args: unknown[]): string {
  const given = args.flatMap((arg) => (typeof arg === 'string' ? arg : Object.values(Object(arg))))
  const steps = path.split('/').map((step, index, all) => {
    if (!step || !given.includes(decodeURIComponent(step))) return step
    if (all[index - 1] === 'slug') return '{slug}'
    const [, noun] = /([a-z]+)-\d+$/.exec(step) ?? []
    if (noun && noun !== 'id') return `{${noun}Id}`
    return /^[A-Z]+$/.test(step) ? '{type}' : '{id}'
  })
  return `\`${method} ${steps.join('/')}\``
}

async function requestsOf(name: string): Promise<string> {
  const [module, method] = name.split('.')
  const comparison = comparisons.find((each) => each.method === name)
  const args = comparison?.args ?? OURS_ALONE[name] ?? COMPARED_APART[name]
  if (typeof args === 'string') return args
  const sent = await (comparison?.ours() ?? record(() => client[module][method](...args)))
  return [...new Set(sent.map((request) => describeRequest(request, args)))].join(', ') || 'None'
}

/** A Markdown table for each entry, of the requests that its methods are recorded to send. */
export async function endpointTables(): Promise<string> {
  const lines: string[] = []
  for (const [entry, exports] of Object.entries(ENTRIES)) {
    lines.push(`## \`@handcart/core/${entry}\``, '', '| Method | Request |', '| --- | --- |')
    for (const name of ourMethods.filter((each) => each.split('.')[0] in exports).sort()) {
      lines.push(`| \`${name}\`${name in OURS_ALONE ? ' †' : ''} | ${await requestsOf(name)} |`)
    }
    lines.push('')
  }
  return lines.join('\n')
}
