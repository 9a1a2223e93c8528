import { round, toText } from '../amounts'
import type { CategoryDirectory, CategoryEntry } from '../categories'
import type { CategoryDraft } from '../draft-types'
import type { CleanDraft } from '../drafts/check-draft'
import { invalidInput, type Path } from '../failures'
import { isStoredHtml } from '../html'
import { mergePictures } from '../pictures'
import {
  type ChoiceState,
  hasValues,
  MAX_TEXT_LENGTH,
  type ModifierState,
  type OptionState,
  type ProductState,
} from '../state'
import type { Warn } from '../store'
import { fold, toSlug } from '../text'
import { pairOptions, pairUp } from './match-variants'
import { mergeVariants, pick } from './merge-variants'

interface Context {
  directory: CategoryDirectory
  version: 'v1' | 'v3'
  digits: number
  warn: Warn
}

type CleanModifier = NonNullable<CleanDraft['modifiers']>[number]

/** The draft's spelling, unless it differs from the store's only in outer spaces. */
function spell(name: string, stored?: { name: string }): string {
  return pick(name, stored?.name) ?? name
}

function mergeSurcharge(
  given: number | null | undefined,
  stored: string | undefined,
  digits: number,
): string | undefined {
  if (given === undefined) return stored
  const amount = round(given ?? 0, digits)
  return amount ? toText(amount, digits) : undefined
}

function mergeChoices(
  owner: string,
  path: Path,
  choices: { name: string; color?: string; surcharge?: number | null }[],
  stored: ChoiceState[] | undefined,
  digits: number,
): ChoiceState[] {
  const pairs = pairUp(choices, stored)
  const merged = choices.map((choice) => {
    const own = pairs.get(choice)
    return {
      name: spell(choice.name, own),
      color: choice.color ?? own?.color,
      surcharge: mergeSurcharge(choice.surcharge, own?.surcharge, digits),
    }
  })
  const plain = choices.find((choice) => !choice.color && !pairs.has(choice))
  if (plain && merged.some(({ color }) => color)) {
    throw invalidInput(`"${plain.name}" needs a color, as other choices of "${owner}" have one`, [
      ...path,
      'choices',
      choices.indexOf(plain),
    ])
  }
  return merged
}

function mergeOptions(
  options: NonNullable<CleanDraft['options']>,
  stored: OptionState[] | undefined,
  digits: number,
): OptionState[] {
  const pairs = pairOptions(options, stored)
  return options.map((option, index) => {
    const own = pairs.get(option)
    return {
      name: spell(option.name, own),
      choices: mergeChoices(option.name, ['options', index], option.choices, own?.choices, digits),
    }
  })
}

function mergeModifiers(
  modifiers: CleanModifier[],
  stored: ModifierState[] | undefined,
  digits: number,
): ModifierState[] {
  const pairs = pairUp(modifiers, stored)
  return modifiers.map((draft, index) => {
    const own = pairs.get(draft)
    const name = spell(draft.name, own)
    const mandatory = draft.mandatory ?? own?.mandatory ?? false
    if (draft.choices && draft.surcharge)
      throw invalidInput(`Give each choice of "${name}" its own surcharge`, [
        'modifiers',
        index,
        'surcharge',
      ])
    if (draft.choices)
      return {
        name,
        mandatory,
        choices: mergeChoices(name, ['modifiers', index], draft.choices, own?.choices, digits),
      }
    const label = pick(draft.label, own?.label)
    return {
      name,
      mandatory,
      label: label === name ? undefined : label,
      maxLength: (draft.maxLength ?? own?.maxLength) || MAX_TEXT_LENGTH,
      surcharge: mergeSurcharge(draft.surcharge, own?.surcharge, digits),
    }
  })
}

function mergeCategories(
  draft: CleanDraft,
  stored: ProductState | undefined,
  directory: CategoryDirectory,
): Pick<ProductState, 'categories' | 'mainCategory'> {
  const own = stored?.categories ?? []
  const resolve = (drafts: CategoryDraft[], preferred: CategoryEntry[]): CategoryEntry[] =>
    drafts
      .map((each) => directory.findOrAdd(each, preferred))
      .filter((entry) => entry !== directory.builtIn)
  const listed = draft.categories ? resolve(draft.categories, own) : own
  const main = resolve(draft.mainCategory ? [draft.mainCategory] : [], listed)
  const all = new Set([...listed, ...main])
  // Their order means nothing, so the stored ones keep theirs.
  const categories = [...new Set([...own.filter((entry) => all.has(entry)), ...all])]
  return {
    categories,
    mainCategory: main[0] ?? categories.find((entry) => entry === stored?.mainCategory),
  }
}

function mergeSlug(
  given: string | undefined,
  stored: string | undefined,
  warn: Warn,
): string | undefined {
  if (!given || fold(given) === fold(stored ?? '')) return stored
  const slug = toSlug(given)
  if (slug !== fold(given) && slug !== stored)
    warn('slug', `Wix takes no punctuation in a slug, so "${given}" becomes "${slug}"`)
  return slug || stored
}

function mergeSeo({ seo }: CleanDraft, stored?: ProductState['seo']): ProductState['seo'] {
  const merged = {
    title: pick(seo?.title, stored?.title),
    description: pick(seo?.description, stored?.description),
  }
  return hasValues(merged) ? merged : undefined
}

/** What a product comes to when a draft is laid over it. */
export function merge(
  draft: CleanDraft,
  stored: ProductState | undefined,
  { directory, version, digits, warn }: Context,
): ProductState {
  const name = pick(draft.name, stored?.name)
  if (!name) throw invalidInput('No product has this handle, and a new one needs a name', ['name'])
  if (draft.digital !== undefined && draft.digital !== !!stored?.digital) {
    throw invalidInput(
      stored
        ? 'A product cannot change between physical and digital'
        : 'A digital product needs its file: create it in the dashboard',
      ['digital'],
    )
  }
  const options = draft.options
    ? mergeOptions(draft.options, stored?.options, digits)
    : (stored?.options ?? [])
  const keepsDescription = isStoredHtml(version, draft.description ?? '', stored?.description)
  const infoSections = draft.infoSections?.map(({ title, description }) => {
    const same = stored?.infoSections.find(
      (section) =>
        section.title.trim() === title &&
        isStoredHtml(version, description ?? '', section.description),
    )
    return same ?? { title, description: description ?? '' }
  })
  return {
    handle: draft.handle,
    name,
    slug: mergeSlug(draft.slug, stored?.slug, warn),
    description: keepsDescription
      ? stored?.description
      : pick(draft.description, stored?.description),
    visible: draft.visible ?? stored?.visible ?? true,
    digital: stored?.digital,
    brand: pick(draft.brand, stored?.brand),
    ribbon: pick(draft.ribbon, stored?.ribbon),
    seo: mergeSeo(draft, stored?.seo),
    images: draft.images ? mergePictures(draft.images, stored?.images) : (stored?.images ?? []),
    ...mergeCategories(draft, stored, directory),
    infoSections: infoSections ?? stored?.infoSections ?? [],
    modifiers: draft.modifiers
      ? mergeModifiers(draft.modifiers, stored?.modifiers, digits)
      : (stored?.modifiers ?? []),
    options,
    variants: mergeVariants(draft, options, stored),
  }
}
