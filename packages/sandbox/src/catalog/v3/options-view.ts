import { stableId } from '../ids'
import { imageOf } from '../images'
import type { Choice, Option, Picture, Product } from '../model'
import { isInStock } from '../stock'
import { choiceModifiers, picturesOfChoice, variantsWith } from '../variants'
import type { Projection } from './fields'

const THUMBNAIL_SIZE = 50

/** V3 shares options between products, so their ids follow from their names. */
export function optionId(option: string): string {
  return stableId('option', option)
}

export function choiceId(option: string, choice: string): string {
  return stableId('choice', option, choice)
}

export function renderType(option: Option): string {
  return option.choices.every(({ color }) => color) ? 'SWATCH_CHOICES' : 'TEXT_CHOICES'
}

export function managedOptions(product: Product): Option[] {
  return product.manageVariants ? product.options : []
}

export function mediaView({ context, given }: Projection, picture: Picture): object {
  const image = imageOf(context, picture)
  const { id, url, altText } = image
  const thumbnail = given('THUMBNAIL', () => ({
    url: `${url}/v1/fit/w_${THUMBNAIL_SIZE},h_${THUMBNAIL_SIZE},q_90/file.jpg`,
    width: THUMBNAIL_SIZE,
    height: THUMBNAIL_SIZE,
    altText,
  }))
  return { id, altText, mediaType: 'IMAGE', image, thumbnail, uploadId: stableId('upload', id) }
}

function choiceView(show: Projection, product: Product, option: Option, choice: Choice): object {
  const pictures = picturesOfChoice(product, choice)
  return {
    choiceId: choiceId(option.name, choice.name),
    key: choice.name,
    name: choice.name,
    choiceType: choice.color ? 'ONE_COLOR' : 'CHOICE_TEXT',
    colorCode: choice.color,
    linkedMedia: pictures.map((picture) => mediaView(show, picture)),
    media: show.given('PRODUCT_CHOICES_MEDIA_REFERENCES', () => ({
      items: pictures.map(({ id }) => ({ mediaId: id })),
    })),
  }
}

export function optionsView(show: Projection, product: Product): object[] {
  return managedOptions(product).map((option) => {
    const choices = option.choices.map((choice) => {
      const visible = variantsWith(product, { [option.name]: choice.name }).filter(
        (each) => each.visible,
      )
      return {
        ...choiceView(show, product, option, choice),
        inStock: visible.some((variant) => isInStock(product, variant)),
        visible: visible.length > 0,
      }
    })
    const { name } = option
    return {
      id: optionId(name),
      name,
      key: name,
      optionRenderType: renderType(option),
      choicesSettings: { choices },
    }
  })
}

export function modifiersView(show: Projection, product: Product): object[] {
  const common = (name: string, mandatory: boolean): object => ({
    id: stableId('modifier', name),
    name,
    key: name,
    mandatory,
  })
  const withChoices = choiceModifiers(product).map(({ option, mandatory }) => ({
    ...common(option.name, mandatory),
    modifierRenderType: renderType(option),
    choicesSettings: {
      choices: option.choices.map((choice) => ({
        ...choiceView(show, product, option, choice),
        addedPrice:
          choice.addedPrice === undefined ? undefined : show.money.decimal(choice.addedPrice),
      })),
    },
  }))
  const withText = product.textFields.map(({ title, maxLength, mandatory }) => ({
    ...common(title, mandatory),
    modifierRenderType: 'FREE_TEXT',
    freeTextSettings: { title, key: title, minCharCount: 0, maxCharCount: maxLength },
  }))
  return [...withChoices, ...withText]
}
