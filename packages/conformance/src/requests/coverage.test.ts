import { oauthStrategy } from '@handcart/core'
import { OAuthStrategy } from '@wix/sdk'
import { expect, it } from 'vitest'
import { officialClient, ourClient, ourMethods } from './clients'
import { comparisons } from './comparisons'
import { builders } from './queries'
import { COMPARED_APART, OURS_ALONE } from './uncompared'

const ours = ourClient(oauthStrategy({ clientId: 'client-1' }))
const official = officialClient(OAuthStrategy({ clientId: 'client-1' }))

it('compares every method that is not ours alone', () => {
  const compared = new Set([
    ...comparisons.map(({ method }) => method),
    ...Object.keys(COMPARED_APART),
  ])
  expect(ourMethods.filter((method) => !compared.has(method)).sort()).toEqual(
    Object.keys(OURS_ALONE),
  )
})

it('calls no method ours alone that the official SDK has', () => {
  const isOfficial = (name) => {
    const [module, method] = name.split('.')
    return method in Object(official[module === 'signIn' ? 'auth' : module])
  }
  expect(ourMethods.filter((name) => !isOfficial(name)).sort()).toEqual(Object.keys(OURS_ALONE))
})

it('compares every step of the query builder', () => {
  const compared = builders.flatMap(({ queries }) => queries.flat()).map(([step]) => step)
  const builder = ours.products.queryProducts()
  const steps = Object.keys(builder).filter((name) => typeof builder[name] === 'function')
  expect(new Set(compared)).toEqual(new Set([...steps, 'next', 'prev']))
})
