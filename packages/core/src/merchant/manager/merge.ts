import type { CategoryDirectory, CategoryEntry } from './categories'
import type { CleanDraft } from './check-draft'
import type { CategoryDraft, ChoiceDraft } from './draft-types'
import { invalidInput, type Path } from './failures'
import { mergeVariants, pick } from './merge-variants'
import { mergePictures } from './pictures'
import { MAX_TEXT_LENGTH, type ModifierState, type OptionState, type ProductState } from './state'
import { findNamed, fold, isSameHtml } from './text'

/** Stored choices keep their spelling, and with it their variants, ids and stock. */
function mergeChoices(
  owner: string,
  path: Path,
  choices: ChoiceDraft[],
  stored: ChoiceDraft[] = [],
): ChoiceDraft[] {
  const merged = choices.map(({ name, color }) => {
    const found = findNamed(stored, name)
    // Two choices may differ in nothing but letter case.
    const own = found && findNamed(choices, found.name)?.name === name ? found : undefined
    return { name: own?.name ?? name, color: color ?? own?.color }
  })
  const plain = merged.find(({ name, color }) => !color && !findNamed(stored, name))
  if (plain && merged.some(({ color }) => color)) {
    throw invalidInput(`"${plain.name}" needs a color, as other choices of "${owner}" have one`, [
      ...path,
      'choices',
      merged.indexOf(plain),
    ])
  }
  return merged
}

function mergeOption(
  { name, choices }: OptionState,
  index: number,
  stored?: OptionState[],
): OptionState {
  const found = findNamed(stored, name)
  return {
    name: found?.name ?? name,
    choices: mergeChoices(name, ['options', index], choices, found?.choices),
  }
}

function mergeModifier(
  draft: NonNullable<CleanDraft['modifiers']>[number],
  index: number,
  stored?: ModifierState[],
): ModifierState {
  const found = findNamed(stored, draft.name)
  const name = found?.name ?? draft.name
  const mandatory = draft.mandatory ?? found?.mandatory ?? false
  if (draft.choices)
    return {
      name,
      mandatory,
      choices: mergeChoices(name, ['modifiers', index], draft.choices, found?.choices),
    }
  const label = pick(draft.label, found?.label)
  const maxLength = (draft.maxLength ?? found?.maxLength) || MAX_TEXT_LENGTH
  return { name, mandatory, label: label === name ? undefined : label, maxLength }
}

function mergeCategories(
  draft: CleanDraft,
  stored: ProductState | undefined,
  directory: CategoryDirectory,
): Pick<ProductState, 'categories' | 'mainCategory'> {
  const own = stored?.categories ?? []
  const resolve = (drafts: CategoryDraft[]): CategoryEntry[] =>
    drafts
      .map((each) => directory.find(each, own) ?? directory.add(each))
      .filter((entry) => entry !== directory.builtIn)
  const listed = draft.categories ? resolve(draft.categories) : own
  const main = resolve(draft.mainCategory ? [draft.mainCategory] : [])
  const all = new Set([...listed, ...main])
  // Their order means nothing, so the stored ones keep theirs.
  const categories = [...new Set([...own.filter((entry) => all.has(entry)), ...all])]
  return {
    categories,
    mainCategory: main[0] ?? categories.find((entry) => entry === stored?.mainCategory),
  }
}

/** What a product comes to when a draft is laid over it. */
export function merge(
  draft: CleanDraft,
  stored: ProductState | undefined,
  directory: CategoryDirectory,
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
  const options =
    draft.options?.map((option, index) => mergeOption(option, index, stored?.options)) ??
    stored?.options ??
    []
  const keepsDescription = isSameHtml(draft.description ?? '', stored?.description)
  const infoSections = draft.infoSections?.map(({ title, description }) => {
    const same = stored?.infoSections.find(
      (section) =>
        section.title.trim() === title && isSameHtml(section.description, description ?? ''),
    )
    return same ?? { title, description: description ?? '' }
  })
  return {
    handle: draft.handle,
    name,
    slug:
      fold(draft.slug ?? '') === fold(stored?.slug ?? '')
        ? stored?.slug
        : pick(draft.slug?.toLowerCase(), stored?.slug),
    description: keepsDescription
      ? stored?.description
      : pick(draft.description, stored?.description),
    visible: draft.visible ?? stored?.visible ?? true,
    digital: stored?.digital,
    brand: pick(draft.brand, stored?.brand),
    ribbon: pick(draft.ribbon, stored?.ribbon),
    images: draft.images ? mergePictures(draft.images, stored?.images) : (stored?.images ?? []),
    ...mergeCategories(draft, stored, directory),
    infoSections: infoSections ?? stored?.infoSections ?? [],
    modifiers:
      draft.modifiers?.map((each, index) => mergeModifier(each, index, stored?.modifiers)) ??
      stored?.modifiers ??
      [],
    options,
    variants: mergeVariants(draft, options, stored),
  }
}
