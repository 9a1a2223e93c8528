import { cart, checkout, currentCart } from '@wix/ecom'
import { createClient } from '@wix/sdk'

/** Gives `play` its calls. It uses nothing but its arguments, as it also runs in a browser. */
export function officialCalls({ createClient, modules }, headers) {
  const auth = { getAuthHeaders: async () => ({ headers }), shouldUseCDN: true }
  const client = createClient({ auth, modules })
  return (module, method, args) => client[module][method](...args)
}

export const releases = {
  current: { createClient, modules: { cart, checkout, currentCart } },
}
