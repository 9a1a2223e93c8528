import { HandcartError } from '../../errors/error'
import type { CustomLineItemInput, LineItemInput, UpdateCurrentCartOptions } from '../types/cart'
import type {
  CartV2Input,
  CatalogItemInput,
  CustomItemInput,
  DeliveryMethodInput,
} from '../types/cart-v2-inputs'
import type { AddressWithContact, ConvertedMoney } from '../types/common'
import type { SelectedShippingOption } from '../types/shipping'

/** Wix numbers each cart's lines in this form, so a line with such an id is a copy of a cart's. */
const NUMBERED_BY_WIX = /^0{8}-0{4}-0{4}-0{4}-/

export function notOnCartV2(name: string): HandcartError {
  return new HandcartError('usage', `Cart V2 has no counterpart of ${name}`, {
    code: 'NOT_ON_CART_V2',
  })
}

/** Refuses an argument that has no counterpart, unless it is absent or an empty list. */
export function refuseUnsupported(name: string, value: unknown): void {
  if (Array.isArray(value) ? value.length : value) throw notOnCartV2(name)
}

export function toCatalogItem(line: LineItemInput): CatalogItemInput {
  const { id, catalogOverrideFields, selectedMembership: membership } = line
  if (id && !NUMBERED_BY_WIX.test(id)) {
    throw notOnCartV2('an id of your own for a new line (lineItems[].id)')
  }
  const { productName, price, ...overrides } = catalogOverrideFields ?? {}
  return {
    catalogReference: line.catalogReference,
    quantity: line.quantity,
    extendedFields: line.extendedFields,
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
  billingInfo?: AddressWithContact
  settings?: CartV2Input['settings']
  source?: CartV2Input['source']
}

/** The fields that V1 let a caller write. `undefined` when there is nothing to change. */
export function toCartInput(fields: CartFields): CartV2Input | undefined {
  const { contactInfo, billingInfo } = fields
  return ifFilled({
    note: fields.buyerNote,
    source: fields.source,
    settings: fields.settings,
    customerInfo: ifFilled({ email: fields.buyerInfo?.email, ...contactInfo?.contactDetails }),
    deliveryInfo: ifFilled({ address: contactInfo?.address }),
    paymentInfo: ifFilled({
      billingAddress: billingInfo?.address,
      billingContact: billingInfo?.contactDetails,
    }),
    businessInfo: ifFilled({ locationId: fields.businessLocationId }),
    // Wix's own templates write the placeholder in a form that V2 does not fill in.
    customCheckoutUrl: fields.overrideCheckoutUrl?.replaceAll('{checkoutId}', '{checkout_id}'),
    extendedFields: fields.extendedFields,
  })
}

export function toDeliveryMethod(option?: SelectedShippingOption): DeliveryMethodInput | undefined {
  return option && { code: option.code, appId: option.carrierId }
}
