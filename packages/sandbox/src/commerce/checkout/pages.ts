import { html, raw } from 'hono/html'
import { type Html, page } from '../../pages/layout'
import { errorNote } from '../../pages/parts'
import { type Cart, needsDelivery } from '../cart/model'
import { findLedger } from '../orders/ledger'
import type { Order, PaymentMethod } from '../orders/model'
import { receipt } from '../orders/receipt'
import { deliveryMethodsFor } from '../pricing/delivery'
import { displayFor } from '../pricing/display'
import type { Shop } from '../shop'
import { type CheckoutForm, labels } from './form'
import type { Review } from './review'
import type { CheckoutCallbacks } from './sessions'
import { summary } from './summary'
import { type Translate, translator } from './wording'

const styles = `
.lines { margin: 0; padding: 0; list-style: none; }
.line { display: flex; gap: .75rem; align-items: start; margin-bottom: 1rem; }
.line img { flex: none; border-radius: .5rem; object-fit: cover; }
.line > div { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.short { color: #8f1d14; font-size: .875rem; font-weight: 600; }
.charged { margin-top: .5rem; text-align: right; }
.pair { display: grid; gap: 0 .75rem; grid-template-columns: 1fr 1fr; }
fieldset { min-width: 0; margin: 0 0 .5rem; padding: 0; border: 0; }
legend { margin-bottom: .5rem; padding: 0; font-size: .9375rem; font-weight: 600; }
.method { display: flex; gap: .6rem; align-items: center; margin-bottom: .75rem; font-weight: 400; }
.method input { margin: 0; accent-color: var(--accent); }
.method .amount { margin-left: auto; }
.method .muted { display: block; }
`

const PAYMENT_TITLES: Record<PaymentMethod, string> = {
  online: 'Pay now',
  offline: 'Pay on delivery',
  pending: 'Pay by a transfer that is confirmed later',
}

function links(say: Translate, { cartPageUrl, postFlowUrl }: CheckoutCallbacks): Html {
  return html`<nav class="row" aria-label="Shop">
    ${cartPageUrl ? html`<a href="${cartPageUrl}">${say('Back to cart')}</a>` : ''}
    ${postFlowUrl ? html`<a href="${postFlowUrl}">${say('Continue shopping')}</a>` : ''}
  </nav>`
}

function radio(name: string, value: string, chosen: string | undefined, content: Html): Html {
  return html`<label class="method">
    <input type="radio" name="${name}" value="${value}" ${value === chosen ? 'checked' : ''}>${content}
  </label>`
}

function deliveryChoices(shop: Shop, purchase: Cart): Html {
  const say = translator(purchase)
  const { format } = displayFor(shop, purchase)
  const choices = deliveryMethodsFor(shop, purchase).map(
    ({ code, title, deliveryTime = '', price }) => {
      const content = html`<span>${say(title)} <span class="muted">${say(deliveryTime)}</span></span>
      <span class="amount">${format(price)}</span>`
      return radio('deliveryCode', code, purchase.deliveryCode, content)
    },
  )
  const none = html`<p class="muted">${say('The store does not deliver to this address.')}</p>`
  return html`<fieldset>
    <legend>${say(labels.deliveryCode)}</legend>${choices.length > 0 ? choices : none}
  </fieldset>`
}

function detailsForm(shop: Shop, { purchase, form, fingerprint }: Review): Html {
  const say = translator(purchase)
  const field = (name: keyof CheckoutForm, attributes: string): Html =>
    html`<label>${say(labels[name])}
      <input name="${name}" value="${form[name]}" ${raw(attributes)}>
    </label>`
  const payments = Object.entries(PAYMENT_TITLES).map(([method, title]) =>
    radio('payment', method, form.payment, html`<span>${say(title)}</span>`),
  )
  return html`<form class="card" method="post">
    <h2>${say('Your details')}</h2>
    <input type="hidden" name="fingerprint" value="${fingerprint}">
    ${field('email', 'type="email" autocomplete="email" required')}
    <div class="pair">
      ${field('firstName', 'autocomplete="given-name" required')}
      ${field('lastName', 'autocomplete="family-name" required')}
    </div>
    ${field('addressLine', 'autocomplete="address-line1"')}
    <div class="pair">
      ${field('city', 'autocomplete="address-level2"')}
      ${field('postalCode', 'autocomplete="postal-code"')}
      ${field('subdivision', 'autocomplete="address-level1"')}
      ${field('country', 'autocomplete="country" pattern="[A-Za-z]{2}" title="Two letters" required')}
    </div>
    ${needsDelivery(purchase) ? deliveryChoices(shop, purchase) : ''}
    <fieldset><legend>${say(labels.payment)}</legend>${payments}</fieldset>
    <button>${say('Place order')}</button>
    <button class="secondary" name="intent" value="review">${say('Update totals')}</button>
    <p class="muted">${say('This is a sandbox: nothing is charged and nothing ships.')}</p>
  </form>`
}

export function checkoutPage(shop: Shop, review: Review, callbacks: CheckoutCallbacks): Html {
  const { purchase, obstacle } = review
  const say = translator(purchase)
  if (purchase.lines.length === 0) {
    return page('Checkout', html`<p class="card">The cart is empty.</p>${links(say, callbacks)}`)
  }
  const warnings = purchase.quote?.objections.filter(({ severity }) => severity === 'WARNING')
  const body = html`<style>${raw(styles)}</style>
    ${errorNote(obstacle?.message)}
    ${warnings?.map(({ description }) => html`<p class="notice">${description}</p>`)}
    <div class="columns">
      <section class="card"><h2>${say('Your order')}</h2>${summary(shop, purchase)}</section>
      ${detailsForm(shop, review)}
    </div>
    ${links(say, callbacks)}`
  return page(say('Checkout'), body, { wide: true, language: purchase.locale.language })
}

export function confirmationPage(
  shop: Shop,
  order: Order,
  { postFlowUrl }: CheckoutCallbacks,
): Html {
  const body = html`<section class="card">
      <p>Order <strong>${order.number}</strong> is placed. Nothing was charged.</p>
      ${receipt(shop, findLedger(shop, order.id))}
      <dl><dt>E-mail</dt><dd>${order.buyerInfo.email}</dd></dl>
    </section>
    ${postFlowUrl ? html`<a class="button" href="${postFlowUrl}">Continue shopping</a>` : ''}`
  return page('Thank you', body)
}

export function notFoundPage(): Html {
  const advice = 'The link is wrong, or its cart is gone. Start again from the shop.'
  return page('Checkout not found', html`<p class="card">${advice}</p>`)
}
