import { createCartStore } from '@handcart/core/storefront'
import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Cart } from '../../components/cart'
import { getShopper } from '../../lib/shopper'

export const metadata: Metadata = { title: 'Cart' }

export default async function CartPage(): Promise<ReactElement> {
  return <Cart rendered={await createCartStore(await getShopper()).refresh()} />
}
