import { Hono } from 'hono'
import { endpointsOf, productAt } from '../access'
import type { Subscription } from '../model'
import type { CatalogState } from '../state'

function planView(plan: Subscription): object {
  const { id, title, description, frequency, billingCycles, discount, hidden = false } = plan
  const subscriptionSettings = { frequency, billingCycles, autoRenewal: !billingCycles }
  return { id, hidden, title, description, subscriptionSettings, discount }
}

/** Guess: shoppers may read V1 subscription plans. */
export function subscriptionOptions(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v1')
  const ofProduct = read((call) => ({
    subscriptionOptions: productAt(state, call).subscriptions.map(planView),
  }))
  return new Hono().get('/byProduct/:id', ofProduct).get(
    '/product/:id/oneTimePurchasesStatus',
    read((call) => ({ allowed: !productAt(state, call).needsPlan })),
  )
}
