import { oauthStrategy } from '@handcart/core'
import { requestSession } from '@handcart/core/server'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import { cookies } from 'next/headers'
import Link from 'next/link'
import { client, clientId } from '../../store.js'
import { AddButton } from './add-button.js'

const cached = client.withOptions({ fetchOptions: { next: { revalidate: 3600 } } })

export default async function Cart() {
  const { storage } = requestSession(await cookies())
  const shopper = cached.withAuth(oauthStrategy({ clientId, storage }))
  const { count } = await createCartStore(shopper).refresh()
  const { role } = await shopper.auth.getSession()
  const mug = await createCatalog(cached).getProduct({ slug: 'stoneware-mug' })
  return (
    <>
      <h1>{`${role} with ${count}`}</h1>
      <AddButton item={selectVariant(mug, {}).cartItem} />
      <Link href="/api/session?action=login&returnTo=/cart">Log in</Link>
    </>
  )
}
