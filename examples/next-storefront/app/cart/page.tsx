import { createCartStore } from '@handcart/core/storefront'
import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Cart } from '../../components/cart'
import { ifQuick } from '../../lib/if-quick'
import { getShopper } from '../../lib/shopper'

export const metadata: Metadata = { title: 'Cart' }

export default async function CartPage(): Promise<ReactElement> {
  const cart = createCartStore(await getShopper())
  // The browser reads the cart too, and reports a failure itself.
  const rendered = await ifQuick(cart.refresh())
  return <Cart renderedLines={rendered?.lines} />
}
