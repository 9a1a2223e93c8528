import { sessionOf as find, type ShopperSession } from './shopper-session'

export const INTERNALS = 'internals'

type Adapted = ShopperSession & { internals: ShopperSession & { local: boolean } }

/** The session in the form that the cart store reads. New code uses `shopper-session.ts`. */
export function sessionOf(auth: unknown): Adapted | undefined {
  const session = find(auth)
  return session && { ...session, internals: { ...session, local: 'load' in session } }
}
