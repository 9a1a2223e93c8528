import type { AnyClient } from '../client/types'
import { HandcartError } from '../errors/error'
import { MAX_QUANTITY } from '../storefront/cart/edits/items'
import type { CartCheckoutOptions, CartStore } from '../storefront/cart/store-types'
import { createCatalog } from '../storefront/catalog/create-catalog'
import type { CatalogProduct } from '../storefront/catalog/product-types'
import type { ErrorReasonFacts, FieldProblem } from '../storefront/describe-error/types'
import { selectVariant } from '../storefront/select-variant'
import type { CartItem } from '../storefront/types'
import { badRequest } from './handler-request'

/** What a form works on. */
export interface Counter {
  shopper: AnyClient
  cart: CartStore
  checkout: CartCheckoutOptions
}

/** Either something for the shopper to mend, or the URL to go on to if it is not the usual one. */
export type FormOutcome = { problem?: ErrorReasonFacts; url?: string } | undefined

type Intent = (form: URLSearchParams, counter: Counter) => Promise<FormOutcome>

const FIELDS = 'intent returnTo formId slug productId quantity plan line code note subtotal'.split(
  ' ',
)
/** Frameworks add fields of their own that start with `_` or `$`, and an image button adds x and y. */
const OTHER_FIELD = /^(option\.|text\.|[_$]|(intent\.)?[xy]$)/

function invalid(
  field: string,
  problem: FieldProblem,
  limit?: number,
): { problem: ErrorReasonFacts } {
  return { problem: { reason: 'invalidField', field, problem, limit } }
}

function required(form: URLSearchParams, name: string): string {
  const value = form.get(name)
  if (value === null) throw badRequest(400, `This intent needs the field ${name}`)
  return value
}

/** The filled fields whose names start with `prefix`, by the rest of their names. */
function group(form: URLSearchParams, prefix: string): Record<string, string> {
  const filled = [...form].filter(([name, value]) => name.startsWith(prefix) && value.trim())
  // Browsers send a line break as two characters, but count it as one against `maxlength`.
  return Object.fromEntries(
    filled.map(([name, value]) => [name.slice(prefix.length), value.replaceAll('\r\n', '\n')]),
  )
}

function checkQuantity(text: string, min: number): FormOutcome {
  if (!/^\s*-?\d+\s*$/.test(text)) return invalid('quantity', text.trim() ? 'invalid' : 'required')
  if (+text < min) return invalid('quantity', 'tooLow', min)
  return +text > MAX_QUANTITY ? invalid('quantity', 'tooHigh', MAX_QUANTITY) : undefined
}

function select(
  form: URLSearchParams,
  product: CatalogProduct,
): { item?: CartItem; problem?: ErrorReasonFacts } {
  const [choices, customText] = [group(form, 'option.'), group(form, 'text.')]
  const planId = form.get('plan') || undefined
  const selection = selectVariant(product, choices, { customText, planId })
  const { options, missing, cartItem } = selection

  // The page may be older than the product. What the shopper chose must not be dropped in silence.
  const gone =
    Object.keys(choices).find(
      (name) => options.find((option) => option.name === name)?.selected !== choices[name],
    ) ??
    Object.keys(customText).find(
      (name) => !product.textFields.some((each) => each.name === name),
    ) ??
    (planId && !selection.plan ? 'plan' : undefined)
  if (gone) return invalid(gone, 'invalid')

  const field = product.textFields.find(
    ({ name }) => name === missing[0] || (!missing.length && name === selection.invalid[0]),
  )
  if (field) {
    const { name, minLength = 0, maxLength } = field
    const { length } = customText[name]?.trim() ?? ''
    if (!length) return invalid(name, 'required')
    return length < minLength
      ? invalid(name, 'tooShort', minLength)
      : invalid(name, 'tooLong', maxLength)
  }
  if (missing.length) return { problem: { reason: 'chooseOptions' } }
  return cartItem ? { item: cartItem } : { problem: { reason: 'soldOut', names: [product.name] } }
}

const add: Intent = async (form, { shopper, cart }) => {
  const quantity = form.get('quantity') ?? '1'
  const wrongQuantity = checkQuantity(quantity, 1)
  if (wrongQuantity) return wrongQuantity
  const [slug, id] = [form.get('slug'), form.get('productId')]
  const lookup = id ? { id } : slug && { slug }
  if (!lookup) throw badRequest(400, 'This intent needs the field slug or productId')
  const product = await createCatalog(shopper, { v1Plans: !!form.get('plan') }).getProduct(lookup)
  if (!product) return { problem: { reason: 'itemUnavailable' } }
  const { item, problem } = select(form, product)
  if (item) await cart.add({ ...item, quantity: +quantity })
  return { problem }
}

/** A line that is gone is as the shopper wanted it, as when the form is sent twice. */
async function change(cart: CartStore, line: string, quantity: number): Promise<void> {
  await cart.setQuantity(line, quantity).catch((error: HandcartError) => {
    if (quantity || error.code !== 'LINE_NOT_FOUND') throw error
  })
}

const setQuantity: Intent = async (form, { cart }) => {
  const [lines, quantities] = [form.getAll('line'), form.getAll('quantity')]
  if (!lines.length || lines.length !== quantities.length) {
    throw badRequest(400, 'This intent needs the fields line and quantity, once for each line')
  }
  const wrongQuantity = quantities.map((text) => checkQuantity(text, 0)).find(Boolean)
  if (wrongQuantity) return wrongQuantity
  // Wait for every line, so that the next page shows those that did change.
  const outcomes = await Promise.allSettled(
    lines.map((line, index) => change(cart, line, Number(quantities[index]))),
  )
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  return undefined
}

const withCode =
  (apply: 'applyCoupon' | 'applyGiftCard'): Intent =>
  async (form, { cart }) => {
    const code = required(form, 'code')
    return code.trim() ? void (await cart[apply](code)) : invalid('code', 'required')
  }

const checkOut: Intent = async (form, { cart, checkout }) => {
  const { url } = await cart.checkout(checkout)
  const shown = form.get('subtotal')
  if (shown && Number(shown) !== Number(cart.getState().subtotal?.amount)) {
    throw new HandcartError('application', 'The cart has changed', { code: 'CART_CHANGED' })
  }
  return { url }
}

const INTENTS: Record<string, Intent> = {
  add,
  setQuantity,
  async remove(form, { cart }) {
    if (form.getAll('line').length > 1) throw badRequest(400, 'This intent takes one line')
    return void (await change(cart, required(form, 'line'), 0))
  },
  applyCoupon: withCode('applyCoupon'),
  removeCoupon: async (_, { cart }) => void (await cart.removeCoupon()),
  applyGiftCard: withCode('applyGiftCard'),
  removeGiftCard: async (_, { cart }) => void (await cart.removeGiftCard()),
  setNote: async (form, { cart }) => void (await cart.setNote(required(form, 'note'))),
  clear: async (_, { cart }) => void (await cart.clear()),
  checkout: checkOut,
}

/** A button's value comes after a hidden field's, and overrules it. */
export function intentOf(form: URLSearchParams): string {
  return form.getAll('intent').pop() ?? ''
}

/** Does what a posted form asks. Wix's refusals and outages reject. */
export async function runForm(form: URLSearchParams, counter: Counter): Promise<FormOutcome> {
  const unknown = [...form.keys()].find((name) => !FIELDS.includes(name) && !OTHER_FIELD.test(name))
  if (unknown !== undefined) {
    const known = [...FIELDS, 'option.<name>', 'text.<name>'].join(', ')
    throw badRequest(400, `Unknown field "${unknown}". The fields are: ${known}`)
  }
  const name = intentOf(form)
  const intent = Object.hasOwn(INTENTS, name) && INTENTS[name]
  if (!intent) throw badRequest(400, `intent must be one of ${Object.keys(INTENTS).join(', ')}`)
  return intent(form, counter)
}
