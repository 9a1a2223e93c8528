import type { Product, Variant } from '../model'
import { pricesOf, profitOf, subscriptionPrice } from '../prices'
import { isInStock } from '../stock'
import { picturesFor } from '../variants'
import { amountView, type Projection } from './fields'
import { choiceId, managedOptions, mediaView, optionId, renderType } from './options-view'

function choicesView(show: Projection, product: Product, variant: Variant): object[] {
  return managedOptions(product).map((option) => {
    const choiceName = variant.choices[option.name] ?? ''
    return {
      optionChoiceIds: {
        optionId: optionId(option.name),
        choiceId: choiceId(option.name, choiceName),
      },
      optionChoiceNames: show.given('VARIANT_OPTION_CHOICE_NAMES', () => ({
        optionName: option.name,
        choiceName,
        renderType: renderType(option),
      })),
    }
  })
}

function revenueView(show: Projection, product: Product, variant: Variant): object | undefined {
  const figures = profitOf(show.money, product, variant)
  return (
    figures && {
      cost: amountView(show, figures.cost),
      profit: amountView(show, figures.profit),
      profitMargin: figures.margin,
    }
  )
}

export function variantView(show: Projection, product: Product, variant: Variant): object {
  const { full, actual } = pricesOf(show.money, product, variant)
  const [picture] = picturesFor(product, variant.choices)
  // Guess: where no automatic discount applies, as here, this repeats the price.
  const afterDiscount = (price: number): object | undefined =>
    show.given('DISCOUNT_INFO', () => amountView(show, price))
  return {
    id: variant.id,
    visible: variant.visible,
    sku: variant.sku ?? product.sku,
    choices: choicesView(show, product, variant),
    price: {
      actualPrice: amountView(show, actual),
      compareAtPrice: full > actual ? amountView(show, full) : undefined,
      priceAfterDiscount: afterDiscount(actual),
    },
    revenueDetails: show.given('MERCHANT_DATA', () => revenueView(show, product, variant)),
    media: picture && mediaView(show, picture),
    subscriptionPricesInfo: show.given('SUBSCRIPTION_PRICES_INFO', () => ({
      subscriptionPrices: product.subscriptions.map((plan) => {
        const price = subscriptionPrice(show.money, actual, plan)
        return {
          subscriptionId: plan.id,
          price: amountView(show, price),
          priceAfterDiscount: afterDiscount(price),
        }
      }),
    })),
    inventoryStatus: {
      inStock: isInStock(product, variant),
      preorderEnabled: product.preorder?.enabled ?? false,
    },
    ...(product.productType === 'physical'
      ? { physicalProperties: { weight: variant.weight ?? product.weight } }
      : { digitalProperties: {} }),
  }
}
