import type { ChoiceV3, ProductV3 } from '../../../stores/types/product-v3'
import { safeColor } from '../../markup/safe-values'
import type { Money } from '../../types'
import type { CatalogChoice, CatalogOption, CatalogProduct } from '../product-types'
import { toMoney, visibleOnly } from '../shapes'
import { imageOf } from './media'

/** What a shopper picks, types or subscribes to on a V3 product. */
export function toInputs(
  product: ProductV3,
): Pick<CatalogProduct, 'options' | 'textFields' | 'plans' | 'planRequired'> {
  const { currency, modifiers = [], subscriptionDetails } = product
  const surcharge = (amount?: string): Money | undefined =>
    Number(amount) ? toMoney(amount, currency) : undefined

  function toChoice({ name = '', colorCode, media, linkedMedia }: ChoiceV3): CatalogChoice {
    const { mediaId, url } = media?.items?.[0] ?? {}
    const linked = product.media?.itemsInfo?.items?.find(({ id }) => mediaId && id === mediaId)
    const image = imageOf(linked ?? linkedMedia?.[0] ?? { url })
    return { name, color: safeColor(colorCode), image }
  }

  const options = (product.options ?? []).map(
    ({ name = '', choicesSettings }): CatalogOption => ({
      name,
      kind: 'variant',
      required: true,
      choices: visibleOnly(choicesSettings?.choices).map(toChoice),
    }),
  )
  const textFields: CatalogProduct['textFields'] = []
  for (const { name = '', key, mandatory, choicesSettings, freeTextSettings } of modifiers) {
    const required = mandatory !== false
    if (freeTextSettings) {
      const { title, minCharCount, maxCharCount, defaultAddedPrice } = freeTextSettings
      textFields.push({
        name: title || name,
        key: freeTextSettings.key || title || name,
        required,
        minLength: minCharCount || undefined,
        maxLength: maxCharCount || undefined,
        addedPrice: surcharge(defaultAddedPrice),
      })
    } else {
      const choices = (choicesSettings?.choices ?? []).map((choice) => ({
        ...toChoice(choice),
        key: choice.key || undefined,
        addedPrice: surcharge(choice.addedPrice),
      }))
      options.push({ name, kind: 'modifier', key: key || name, required, choices })
    }
  }

  const plans = visibleOnly(subscriptionDetails?.subscriptions).map((plan) => ({
    id: plan.id ?? '',
    name: plan.title ?? '',
    description: plan.description || undefined,
    frequency: plan.frequency,
    interval: plan.interval || 1,
    billingCycles: plan.billingCycles || undefined,
  }))
  const planRequired = plans.length > 0 && !subscriptionDetails?.allowOneTimePurchases
  return { options, textFields, plans, planRequired }
}
