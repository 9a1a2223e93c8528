import type { Choice, Modifier, Product, TextSettings } from '../model'
import { renderType } from '../parts'
import { isInStock } from '../stock'
import { picturesOfChoice, variantsWith } from '../variants'
import { decimalView, type Projection } from './fields'
import { mediaReferenceView, mediaView } from './media-view'

/** What a choice has both in a product and in its customization. */
export function choiceFacts({ name, color }: Choice): object {
  return { key: name, name, choiceType: color ? 'ONE_COLOR' : 'CHOICE_TEXT', colorCode: color }
}

export function addedPriceView(show: Projection, amount: number | undefined): string | undefined {
  return amount === undefined ? undefined : decimalView(show, amount)
}

export function textSettingsView(show: Projection, text: TextSettings): object {
  return {
    title: text.title,
    key: text.title,
    minCharCount: text.minLength ?? 0,
    maxCharCount: text.maxLength,
    defaultAddedPrice: addedPriceView(show, text.addedPrice),
  }
}

function choiceView(show: Projection, product: Product, choice: Choice): object {
  const pictures = picturesOfChoice(product, choice)
  const media = show.given('PRODUCT_CHOICES_MEDIA_REFERENCES', () => ({
    items: pictures.map((picture) => mediaReferenceView(show, picture)),
  }))
  return {
    choiceId: choice.id,
    ...choiceFacts(choice),
    linkedMedia: media ? [] : pictures.map((picture) => mediaView(show, picture)),
    media,
  }
}

export function optionsView(show: Projection, product: Product): object[] {
  return product.options.map((option) => {
    const { id, name } = option
    const choices = option.choices.map((choice) => {
      const visible = variantsWith(product, { [name]: choice.name }).filter((each) => each.visible)
      return {
        ...choiceView(show, product, choice),
        inStock: visible.some(isInStock),
        visible: visible.length > 0,
      }
    })
    return {
      id,
      name,
      key: name,
      optionRenderType: renderType(option),
      choicesSettings: { choices },
    }
  })
}

export function modifierView(show: Projection, product: Product, modifier: Modifier): object {
  const { id, name, mandatory, text } = modifier
  const common = { id, name, key: name, mandatory, modifierRenderType: renderType(modifier) }
  if (text) return { ...common, freeTextSettings: textSettingsView(show, text) }
  const choices = modifier.choices.map((choice) => ({
    ...choiceView(show, product, choice),
    addedPrice: addedPriceView(show, choice.addedPrice),
  }))
  return { ...common, choicesSettings: { choices } }
}
