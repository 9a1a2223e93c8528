import type { Address, Cart, Contact, Item, Line, Objection } from './cart/model'
import type { Shop } from './shop'

/** The pieces that the V1, V2 and order shapes have in common. Undefined fields vanish as JSON. */

export type Wire = Record<string, unknown>

export interface Text {
  original: string
  translated: string
}

export const WEIGHT_UNIT = 'KG'

export function text(original: string): Text {
  return { original, translated: original }
}

export function itemName({ locale }: Cart, { name, translations }: Item): Text {
  return { original: name, translated: translations?.[locale.language] ?? name }
}

export function dates({ createdAt, updatedAt }: Pick<Cart, 'createdAt' | 'updatedAt'>): {
  createdDate: string
  updatedDate: string
} {
  return {
    createdDate: new Date(createdAt).toISOString(),
    updatedDate: new Date(updatedAt).toISOString(),
  }
}

export function ownerId({ owner }: Cart): Wire {
  const key = { visitor: 'visitorId', member: 'memberId', apiKey: 'userId', app: 'userId' }
  return { [key[owner.kind]]: owner.id }
}

export function buyerInfo(shop: Shop, cart: Cart): Wire {
  const contactId = shop.context.findMember(cart.owner.id)?.contactId
  return { ...ownerId(cart), contactId, email: cart.email }
}

export function addressWithContact(address?: Address, contact?: Contact): Wire | undefined {
  return address || contact ? { address, contactDetails: contact } : undefined
}

export function countedStock({ available }: Line): number | undefined {
  return Number.isFinite(available) ? available : undefined
}

/** The descriptive fields of a line, which every shape names alike. */
export function itemDetails(item: Item): Wire {
  return {
    descriptionLines: descriptionLines(item),
    itemType: { preset: item.physical ? 'PHYSICAL' : 'DIGITAL' },
    physicalProperties: { weight: item.weight, sku: item.sku, shippable: item.physical },
  }
}

export function pageUrl(shop: Shop, { slug }: Item): Wire | undefined {
  if (slug === undefined) return undefined
  const relativePath = `/product-page/${encodeURIComponent(slug)}`
  return { relativePath, url: shop.context.origin() + relativePath }
}

export function subscriptionInfo({ subscription }: Item): Wire | undefined {
  if (!subscription) return undefined
  const { title, description, frequency, interval } = subscription
  return {
    title: text(title),
    description: text(description),
    subscriptionSettings: { frequency, interval, autoRenewal: true },
  }
}

/** What sets a line apart from others of its product. */
export function particulars(item: Item): { name: string; value: string; color?: string }[] {
  // Guess: a preorder shows as one more description line.
  const preorder = item.preorder ? [{ name: 'Pre-order', value: item.preorder.message ?? '' }] : []
  return [...(item.choices ?? []), ...(item.customText ?? []), ...preorder]
}

function descriptionLines(item: Item): Wire[] {
  return particulars(item).map(({ name, value, color }) => ({
    name: text(name),
    ...(color ? { colorInfo: { ...text(value), code: color } } : { plainText: text(value) }),
  }))
}

/** Where a validation plugin's objection is shown. */
export function objectionTarget({ lineId }: Objection): Wire {
  return lineId
    ? { lineItem: { id: lineId, name: 'LINE_ITEM_DEFAULT' } }
    : { other: { name: 'OTHER_DEFAULT' } }
}
