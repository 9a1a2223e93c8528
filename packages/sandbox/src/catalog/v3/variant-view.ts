import { applyRules } from '../discount-rules/apply'
import type { PricePerUnit, Product, Variant } from '../model'
import { renderType } from '../parts'
import { compareAtPriceOf, pricePerUnit, pricesOf, profitOf, subscriptionPrice } from '../prices'
import { isInStock } from '../stock'
import { findChoice, picturesFor, skuOf } from '../variants'
import { amountView, decimalView, formattedView, type Projection } from './fields'
import { mediaView } from './media-view'

export function choiceIdsOf({ options }: Product, { choices }: Variant): string[] {
  return options.map(({ name }) => findChoice(options, name, choices[name])?.id ?? '')
}

export function choicesView(product: Product, variant: Variant, withNames: boolean): object[] {
  const choiceIds = choiceIdsOf(product, variant)
  return product.options.map((option, i) => ({
    optionChoiceIds: { optionId: option.id, choiceId: choiceIds[i] },
    optionChoiceNames: withNames
      ? {
          optionName: option.name,
          choiceName: variant.choices[option.name],
          renderType: renderType(option),
        }
      : undefined,
  }))
}

function revenueView(show: Projection, product: Product, variant: Variant): object | undefined {
  const figures = profitOf(show.state.money, product, variant)
  return (
    figures && {
      cost: amountView(show, figures.cost),
      profit: amountView(show, figures.profit),
      profitMargin: figures.margin,
    }
  )
}

export function unitPriceOf(show: Projection, product: Product, variant: Variant): number {
  const { money } = show.state
  return money.round(pricePerUnit(product, pricesOf(money, product, variant).actual, variant) ?? 0)
}

export function unitPriceView(show: Projection, data: PricePerUnit, price: number): object {
  const base = `${data.baseQuantity} ${data.baseMeasurementUnit.toLowerCase()}`
  return {
    value: decimalView(show, price),
    description: show.given('CURRENCY', () => `${formattedView(show, price)} / ${base}`),
  }
}

function physicalView(show: Projection, product: Product, variant: Variant): object {
  const data = product.pricePerUnitData
  return {
    weight: variant.weight ?? product.weight,
    pricePerUnit: data && {
      settings: variant.contents ?? {
        quantity: data.totalQuantity,
        measurementUnit: data.totalMeasurementUnit,
      },
      ...unitPriceView(show, data, unitPriceOf(show, product, variant)),
    },
  }
}

/** What a variant has both inside its product and as an entity of its own. */
export function variantFacts(show: Projection, product: Product, variant: Variant): object {
  const { money } = show.state
  const { actual } = pricesOf(money, product, variant)
  const compareAt = compareAtPriceOf(money, product, variant)
  const [picture] = picturesFor(product, variant.choices)
  // Guess: where no discount rule applies, `priceAfterDiscount` repeats the price.
  const afterDiscount = (price: number): object | undefined =>
    show.given('DISCOUNT_INFO', () =>
      amountView(show, applyRules(show.state, product, price).price),
    )
  return {
    visible: variant.visible,
    sku: skuOf(product, variant),
    barcode: variant.barcode,
    price: {
      actualPrice: amountView(show, actual),
      compareAtPrice: compareAt === undefined ? undefined : amountView(show, compareAt),
      priceAfterDiscount: afterDiscount(actual),
    },
    revenueDetails: show.given('MERCHANT_DATA', () => revenueView(show, product, variant)),
    media: picture && mediaView(show, picture),
    subscriptionPricesInfo: show.given('SUBSCRIPTION_PRICES_INFO', () => ({
      subscriptionPrices: product.subscriptions.map((plan) => {
        const price = subscriptionPrice(money, actual, plan)
        return {
          subscriptionId: plan.id,
          price: amountView(show, price),
          priceAfterDiscount: afterDiscount(price),
        }
      }),
    })),
    inventoryStatus: {
      inStock: isInStock(variant),
      preorderEnabled: variant.preorder?.enabled ?? false,
    },
    ...(product.productType === 'physical'
      ? { physicalProperties: physicalView(show, product, variant) }
      : { digitalProperties: {} }),
  }
}

export function variantView(show: Projection, product: Product, variant: Variant): object {
  const withNames = show.given('VARIANT_OPTION_CHOICE_NAMES', () => true) ?? false
  const choices = choicesView(product, variant, withNames)
  return { id: variant.id, choices, ...variantFacts(show, product, variant) }
}
