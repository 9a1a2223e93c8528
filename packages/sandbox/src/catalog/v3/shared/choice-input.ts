import {
  type Input,
  optionalEnum,
  optionalInteger,
  optionalObject,
  optionalString,
  required,
  requireString,
  violation,
} from '../../../kernel/body'
import type { TextSettings } from '../../model'
import { hasRepeats, optionalDecimal, optionalName, ruleViolation } from '../input'

export const RENDER_TYPES = ['TEXT_CHOICES', 'SWATCH_CHOICES', 'FREE_TEXT'] as const

/** A choice that is named by its id, or else by its name. */
export interface ChoiceInput {
  id?: string
  name?: string
  color?: string
  addedPrice?: number
}

/** Products and customizations have different keys for a choice's id and price. */
export function readChoice(
  choice: Input,
  path: string,
  idKey: string,
  priceKey: string,
): ChoiceInput {
  const id = optionalString(choice[idKey], `${path}.${idKey}`)
  const name = optionalName(choice.name, `${path}.name`, 50)
  const type = optionalEnum(choice.choiceType, `${path}.choiceType`, ['CHOICE_TEXT', 'ONE_COLOR'])
  if (!id) {
    required(name, `${path}.name`)
    required(type, `${path}.choiceType`)
  }
  return {
    id,
    name,
    color:
      type === 'ONE_COLOR'
        ? requireString(choice.colorCode, `${path}.colorCode`, { min: 3, max: 20 })
        : undefined,
    addedPrice: optionalDecimal(choice[priceKey], `${path}.${priceKey}`),
  }
}

/** The rules for the choices of one option or modifier. */
export function checkChoices(
  choices: ChoiceInput[],
  renderType: string | undefined,
  path: string,
): void {
  if (hasRepeats(choices.map(({ id, name }) => name ?? id))) {
    throw ruleViolation(path, 'DUPLICATE_CHOICE_NAME', 'must not repeat a name')
  }
  const isSwatch = renderType === 'SWATCH_CHOICES'
  if (renderType && choices.some(({ id, color }) => !id && Boolean(color) !== isSwatch)) {
    throw ruleViolation(
      path,
      'INVALID_CHOICE_TYPE',
      `must all be ${isSwatch ? 'ONE_COLOR' : 'CHOICE_TEXT'} for ${renderType}`,
    )
  }
}

export function readTextSettings(value: unknown, path: string): TextSettings | undefined {
  const settings = optionalObject(value, path)
  if (!settings) return undefined
  const length = (key: string): number =>
    optionalInteger(settings[key], `${path}.${key}`, { min: 0, max: 500 }) ?? 0
  const [minLength, maxLength] = [length('minCharCount'), length('maxCharCount')]
  if (maxLength > 0 && minLength > maxLength)
    throw violation(`${path}.minCharCount`, 'must not be more than maxCharCount')
  return {
    title: requireString(settings.title, `${path}.title`, { max: 150 }),
    minLength,
    maxLength,
    addedPrice: optionalDecimal(settings.defaultAddedPrice, `${path}.defaultAddedPrice`),
  }
}
