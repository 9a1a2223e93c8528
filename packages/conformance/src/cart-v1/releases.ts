import { cart, checkout, currentCart } from '@wix/ecom'
import { createClient } from '@wix/sdk'
import * as cart2024 from 'wix-2024-cart'
import * as checkout2024 from 'wix-2024-checkout'
import * as currentCart2024 from 'wix-2024-current-cart'
import { createClient as createClient2024 } from 'wix-2024-sdk'

/** Gives `play` its calls. It uses nothing but its arguments, as it also runs in a browser. */
export function officialCalls({ createClient, modules }, headers) {
  const auth = { getAuthHeaders: async () => ({ headers }), shouldUseCDN: true }
  const client = createClient({ auth, modules })
  return (module, method, args) => client[module][method](...args)
}

export const releases = {
  current: { createClient, modules: { cart, checkout, currentCart } },
  // The three parts of @wix/ecom 1.0.540 that have V1 calls, without the rest of that package.
  'May 2024': {
    createClient: createClient2024,
    modules: { cart: cart2024, checkout: checkout2024, currentCart: currentCart2024 },
  },
}
