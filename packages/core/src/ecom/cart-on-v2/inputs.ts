import { HandcartError } from '../../errors/error'
import type { CustomLineItemInput, LineItemInput, UpdateCurrentCartOptions } from '../types/cart'
import type { CartV2Input, CatalogItemInput, CustomItemInput } from '../types/cart-v2-inputs'
import type { Address, ConvertedMoney } from '../types/common'

/** Refuses an argument that has no counterpart, unless it is absent or an empty list. */
export function refuseUnsupported(name: string, value: unknown): void {
  if (!value || (Array.isArray(value) && !value.length)) return
  const message = `Cart V2 has no counterpart of ${name}, so currentCartOnV2 cannot take it`
  throw new HandcartError('usage', message, { code: 'NOT_ON_CART_V2' })
}

export function toCatalogItem({
  id,
  catalogOverrideFields,
  selectedMembership: membership,
  ...item
}: LineItemInput): CatalogItemInput {
  refuseUnsupported('an id of your own for a new line (lineItems[].id)', id)
  const { productName, price, ...overrides } = catalogOverrideFields ?? {}
  return {
    ...item,
    catalogOverrideFields: catalogOverrideFields && {
      ...overrides,
      name: productName,
      salePrice: price,
    },
    membershipPayment: membership && {
      existingMembership: { membershipId: membership.id, appId: membership.appId },
    },
  }
}

function money(amount: string | undefined): ConvertedMoney | undefined {
  return amount === undefined ? undefined : { amount }
}

export function toCustomItem(line: CustomLineItemInput): CustomItemInput {
  const { quantity, quantityAvailable, fixedQuantity, priceDescription, priceUndetermined } = line
  const { descriptionLines, media, url, itemType, physicalProperties, serviceProperties } = line
  return {
    name: line.productName,
    quantityInfo: {
      requestedQuantity: Math.min(quantity, quantityAvailable || quantity),
      availableQuantity: quantityAvailable,
      fixedQuantity,
    },
    pricing: {
      price: { amount: line.price },
      fullPrice: money(line.fullPrice),
      priceDescription,
      priceUndetermined,
    },
    attributes: {
      descriptionLines,
      image: media,
      url,
      itemType,
      physicalProperties,
      serviceProperties,
    },
    source: line.catalogReference && { catalogReference: line.catalogReference },
    deliveryConfig: { deliveryProfileId: line.deliveryProfileId },
    taxConfig: { taxGroupId: line.taxGroupId },
    paymentConfig: { paymentOption: line.paymentOption, depositAmount: money(line.depositAmount) },
  }
}

/** The part, unless none of its fields has a value. */
function ifFilled<Part extends object>(part: Part): Part | undefined {
  return Object.values(part).some((value) => value !== undefined) ? part : undefined
}

/** What V1 took in `cartInfo`, and beside it in an estimate or a checkout. */
export type CartFields = UpdateCurrentCartOptions['cartInfo'] & {
  billingAddress?: Address
  source?: CartV2Input['source']
}

/** The fields that V1 let a caller write. `undefined` when there is nothing to change. */
export function toCartInput(fields: CartFields): CartV2Input | undefined {
  const { contactInfo } = fields
  return ifFilled({
    note: fields.buyerNote,
    source: fields.source,
    customerInfo: ifFilled({ email: fields.buyerInfo?.email, ...contactInfo?.contactDetails }),
    deliveryInfo: ifFilled({ address: contactInfo?.address }),
    paymentInfo: ifFilled({ billingAddress: fields.billingAddress }),
    businessInfo: ifFilled({ locationId: fields.businessLocationId }),
    customCheckoutUrl: fields.overrideCheckoutUrl,
    extendedFields: fields.extendedFields,
  })
}
