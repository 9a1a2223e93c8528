import { randomUUID } from 'node:crypto'
import { isHandcartError, oauthStrategy } from '@handcart/core'
import { type CatalogProduct, type ProductCartItem, selectVariant } from '@handcart/core/storefront'
import { describeAnswer, isRefusal, need, refusalOf, skip } from './check'
import type { Visit } from './visit'

const NOTE = 'Handcart smoke test'

/** The first variant in stock, with whatever else the product requires. */
function firstItemOf(product: CatalogProduct): ProductCartItem | undefined {
  const choices = Object.fromEntries([
    ...product.options.filter((it) => it.required).map((it) => [it.name, it.choices[0]?.name]),
    ...Object.entries(product.variants.find((it) => it.available && !it.preorder)?.choices ?? {}),
  ])
  const customText = Object.fromEntries(
    product.textFields
      .filter((it) => it.required)
      .map((it) => [it.name, 'x'.repeat(it.minLength || 1)]),
  )
  return selectVariant(product, choices, { customText }).cartItem
}

async function findItem({ catalog, found }: Visit): Promise<ProductCartItem> {
  for (const { id, available } of need(found.products, 'the product list')) {
    const product = available && (await catalog.getProduct({ id }))
    const item = product && firstItemOf(product)
    if (item && !item.preorder) return item
  }
  return skip('needs a product in stock on the first page')
}

export async function cartAdd(visit: Visit): Promise<string> {
  const { cart, found } = visit
  const item = await findItem(visit)
  found.mayHaveCart = true
  await cart.add(item)
  const line = (await cart.refresh()).lines.find(({ productId }) => productId === item.productId)
  if (!line) throw new Error('The item is missing when the cart is read again')
  found.item = item
  found.lineId = line.id
  return `${line.quantity} of "${line.name}"`
}

export async function checkoutUrl({ cart, found }: Visit): Promise<string> {
  need(found.lineId, 'a cart')
  const { url } = await cart.checkout().catch((error: unknown) => {
    found.checkoutError = error
    throw error
  })
  found.checkoutMade = true
  // The rest of the URL carries the visitor's session.
  return `at ${new URL(url).origin}`
}

export async function checkoutReturn({ cart, found, target }: Visit): Promise<string> {
  const returnUrl = need(target.returnUrl, '--return-url')
  need(found.checkoutMade, 'a checkout URL')
  await cart.checkout({ returnUrl })
  return skip('accepted, but a domain that is not allowed fails only when a shopper returns')
}

export async function cartRemoval({ cart, found, statuses }: Visit): Promise<string> {
  const before = statuses.length
  await cart.remove(need(found.lineId, 'a cart'))
  const { count } = await cart.refresh()
  if (count) throw new Error(`The cart still holds ${count} when it is read again`)
  const fellBack = statuses.includes(403, before)
  return `the cart is empty${fellBack ? ', after a 403 for the edit by cart id' : ''}`
}

export async function cartIdIsCheckoutId({ client, found }: Visit): Promise<string> {
  const error = found.checkoutError
  if (isHandcartError(error) && isRefusal(error.status)) throw error
  need(found.checkoutMade, 'a checkout URL')
  const ecomCheckout = { checkoutId: randomUUID() }
  if (!(await refusalOf(client.redirects.createRedirectSession({ ecomCheckout })))) {
    skip('a made-up id gets a URL too, so only opening a checkout can tell')
  }
  return "the cart's id was accepted, and a made-up one refused"
}

export async function missingCartIs404({ client, found, target }: Visit): Promise<string> {
  // Without a cart that works, a 404 could as well mean that the route is missing.
  need(found.lineId, 'a cart')
  const newcomer = client.withAuth(oauthStrategy({ clientId: target.clientId }))
  const refusal = await refusalOf(newcomer.currentCartV2.getCurrentCart())
  if (!refusal) throw new Error('A new visitor has a cart')
  if (refusal.status !== 404) throw refusal
  return describeAnswer(refusal)
}

export async function cartV1FieldMask({ client, found }: Visit): Promise<string> {
  need(found.lineId, 'a cart')
  if ((await refusalOf(client.currentCart.getCurrentCart()))?.status === 404) {
    skip('Cart V1 is gone, or does not see this cart')
  }
  const { buyerNote } = await client.currentCart.updateCurrentCart({
    cartInfo: { buyerNote: NOTE },
    cartFieldmask: ['buyerNote'],
  })
  if (buyerNote !== NOTE) throw new Error('The note in the mask was not stored')
  return 'accepted; merchantDiscounts is for merchants to test'
}

async function deleteCurrentCart({ client }: Visit): Promise<void> {
  const refusal = await refusalOf(client.currentCartV2.deleteCurrentCart())
  if (refusal && refusal.status !== 404) throw refusal
  if (!(await refusalOf(client.currentCartV2.getCurrentCart()))) {
    throw new Error('The cart is still there')
  }
}

async function deleteCartById({ client }: Visit, id: string): Promise<void> {
  const refusal = await refusalOf(
    client.request({ method: 'DELETE', path: '/ecom/v2/carts/{id}', params: { id } }),
  )
  if (refusal?.status === 403) skip(`a visitor may not delete the cart ${id}, so it stays`)
  if (refusal && refusal.status !== 404) throw refusal
  if (!(await refusalOf(client.cartV2.getCart(id))))
    throw new Error(`The cart ${id} is still there`)
}

export async function cartDeletion(visit: Visit): Promise<string> {
  const { client, found } = visit
  if (!found.mayHaveCart) skip('no cart was made')
  // One cart that stays must not keep the others.
  const errors: unknown[] = []
  const keep = (error: unknown): void => void errors.push(error)
  if (found.cartIds.size) {
    const current = await client.currentCartV2.getCurrentCart().catch(() => undefined)
    for (const id of found.cartIds) {
      if (id !== current?.id) await deleteCartById(visit, id).catch(keep)
    }
  }
  await deleteCurrentCart(visit).catch(keep)
  if (errors.length) throw errors.at(-1)
  return 'nothing is left'
}
