import type { CartV2, CatalogItemInput } from '@handcart/core/ecom'
import { listDeliveryMethods, toCatalogReference } from '@handcart/core/storefront'
import { isRefusal, need, refusalOf, skip } from './check'
import type { Visit } from './visit'

/** One of the item that the cart steps used. */
function oneItem({ found }: Visit): CatalogItemInput[] {
  return [{ catalogReference: toCatalogReference(need(found.item, 'a cart')), quantity: 1 }]
}

/** The visitor's cart, with the item put back if an earlier check removed it. */
export async function filledCart(visit: Visit): Promise<CartV2> {
  const catalogItems = oneItem(visit)
  const { currentCartV2 } = visit.client
  const read = currentCartV2.getCurrentCart()
  if (!(await refusalOf(read)) && (await read).lineItems?.length) return read
  return currentCartV2.addLineItemsToCurrentCart({ catalogItems })
}

/** Sends the requests itself, as the cart store would hide a 403 by editing the current cart. */
export async function lineEditsById(visit: Visit): Promise<string> {
  const { client } = visit
  const { id, lineItems } = await filledCart(visit)
  const lineItemId = need(lineItems?.[0]?.id, 'a cart line')
  const edit = (action: string, body: object): Promise<unknown> =>
    client.request({ method: 'POST', path: `/ecom/v2/carts/{id}/${action}`, params: { id }, body })

  // The quantity stays at one, as there may be no more in stock.
  await edit('update-line-items', { lineItems: [{ lineItemId, quantity: { newQuantity: 1 } }] })
  await edit('remove-line-items', { lineItemIds: [lineItemId] })
  if ((await client.currentCartV2.getCurrentCart()).lineItems?.length) {
    throw new Error('The removed line is still in the cart')
  }
  return 'a line was updated and removed'
}

export async function revisionRisesByOne(visit: Visit): Promise<string> {
  const revisions = [(await filledCart(visit)).revision]
  // The second write changes nothing, like the one that claims a guest's cart at login.
  for (const note of ['Handcart revision test', 'Handcart revision test']) {
    revisions.push((await visit.client.currentCartV2.updateCurrentCart({ note })).revision)
  }
  const seen = revisions.map((revision) => revision ?? 'none').join(', ')
  if (revisions.some((revision, index) => Number(revision) !== Number(revisions[0]) + index)) {
    throw new Error(`Two writes gave the revisions ${seen}`)
  }
  return `revisions ${seen}`
}

function describeLines({ lineItems = [] }: CartV2): string {
  return lineItems.map(({ id, quantityInfo }) => [id, quantityInfo?.requestedQuantity]).join()
}

export async function createCartIsSeparate(visit: Visit): Promise<string> {
  const { client, found } = visit
  const before = await filledCart(visit)
  // If the new cart takes its place, only the id still reaches this one.
  found.cartIds.add(before.id)
  const made = await client.cartV2.createCart({
    cart: { source: { channelType: 'WEB' } },
    catalogItems: oneItem(visit),
  })
  found.cartIds.add(made.id)
  const after = await client.currentCartV2.getCurrentCart()
  if (after.id === made.id || after.id !== before.id) {
    throw new Error('The new cart became the current one')
  }
  if (describeLines(after) !== describeLines(before)) {
    throw new Error("The current cart's lines changed")
  }
  return 'the current cart is as it was'
}

export async function deliveryMethodsAreListed(visit: Visit): Promise<string> {
  await filledCart(visit)
  const methods = await listDeliveryMethods(visit.client, { address: { country: 'US' } })
  // A refusal and a store without methods both give an empty list.
  if (isRefusal(visit.statuses.at(-1))) {
    throw new Error('Wix does not let a visitor ask, so only the hosted checkout offers them')
  }
  if (!methods.length) skip('no refusal, but the item is not shipped or has no method for the US')
  return methods.map(({ name }) => name).join(', ')
}
