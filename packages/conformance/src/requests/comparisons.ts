import { apiKeyStrategy, oauthStrategy } from '@handcart/core'
import { ApiKeyStrategy, OAuthStrategy } from '@wix/sdk'
import { namesakeOf } from '../namesakes'
import { calls } from './calls'
import { inOfficialNames, officialClient, ourClient, ourMethods } from './clients'
import { builders, runSteps } from './queries'
import { type Comparison, record } from './record'
import { sessionComparisons } from './sessions'

const key = { apiKey: 'key-1', siteId: 'site-1' }
const visitor = {
  clientId: 'client-1',
  tokens: {
    accessToken: { value: 'access-1', expiresAt: 4e9 },
    refreshToken: { value: 'refresh-1', role: 'visitor' },
  },
} as const

/** The official SDK picks hosts by strategy, so each call is made under both. */
const callers = [
  ['an API key', ourClient(apiKeyStrategy(key)), officialClient(ApiKeyStrategy(key))],
  ['a visitor', ourClient(oauthStrategy(visitor)), officialClient(OAuthStrategy(visitor))],
] as const

function compare(method: string, args: unknown[], call): Comparison[] {
  return callers.map(([caller, ours, official]) => ({
    method,
    variant: `${JSON.stringify(args).slice(0, 100)} as ${caller}`,
    args,
    ours: () => record(() => call(ours, false)),
    official: () => record(() => call(official, true)),
  }))
}

// A module that shares methods with its namesake is called with the same arguments.
const plainCalls = ourMethods.flatMap((name) => {
  const [module, method] = name.split('.')
  const argumentLists = calls[module]?.[method] ?? calls[namesakeOf(module)]?.[method] ?? []
  return argumentLists.flatMap((args) =>
    compare(name, args, (client, official) =>
      client[module][method](...(official ? args.map(inOfficialNames) : args)),
    ),
  )
})

const builderCalls = builders.flatMap(({ module, method, args, queries }) =>
  queries.flatMap((steps) =>
    compare(`${module}.${method}`, steps, (client, official) =>
      runSteps(() => client[module][method](...args), steps, { official }),
    ),
  ),
)

const graphqlCalls = [
  ['query Q($itemId: ID!) { item(id: $itemId) { name } }', { itemId: 'item-1' }],
  ['{ __typename }', {}, { apiVersion: 'v1' }],
].flatMap((args) => compare('client.graphql', args, (client) => client.graphql(...args)))

export const comparisons: Comparison[] = [
  ...plainCalls,
  ...builderCalls,
  ...graphqlCalls,
  ...sessionComparisons,
]
