// Lays a plan's changes over the product as the store has it now. Each field must hold the
// change's `from` or its `to`. Everything that the plan does not name is left as it was read.
import type { CategoryDirectory, CategoryEntry } from '../categories'
import { isVariantChange, productValues } from '../describe'
import type {
  CategoryDraft,
  ChoiceDraft,
  InfoSectionDraft,
  ModifierDraft,
  OptionDraft,
} from '../draft-types'
import { changedSince, conflict } from '../failures'
import { hasSameText, isStoredHtml } from '../html'
import type { ProductChange } from '../plan-types'
import { type ChoiceState, isSame, type ProductState } from '../state'
import type { Warn } from '../store'
import { type History, LAG_MS } from './converge'
import { type PatchedGallery, patchGallery } from './patch-gallery'
import { patchVariants, type StockRules } from './patch-variants'

export interface PatchContext extends StockRules {
  version: 'v1' | 'v3'
  directory: CategoryDirectory
  digits: number
  history: History
  warn: Warn
}

export interface Patched extends Omit<PatchedGallery, 'images'> {
  wanted: ProductState
}

function blank(handle: string): ProductState {
  const lists = {
    images: [],
    categories: [],
    infoSections: [],
    modifiers: [],
    options: [],
    variants: [],
  }
  return { handle, name: '', visible: true, ...lists }
}

function toChoices(choices: readonly (string | ChoiceDraft)[]): ChoiceState[] {
  return choices.map((choice) =>
    typeof choice === 'string' ? { name: choice } : (choice as ChoiceState),
  )
}

function patchCategories(
  { from = [], to = [] }: ProductChange,
  held: CategoryEntry[],
  { directory, history }: PatchContext,
): CategoryEntry[] {
  const resolve = (drafts: unknown): CategoryEntry[] =>
    (drafts as CategoryDraft[]).map((each) => directory.findOrAdd(each, held))
  const [before, after] = [resolve(from), resolve(to)]
  // Each category takes a request of its own, so some of them may have arrived.
  const isOnTheWay =
    held.every((entry) => before.includes(entry) || after.includes(entry)) &&
    before.every((entry) => held.includes(entry) || !after.includes(entry))
  if (!isOnTheWay && !history.wasSent) {
    throw conflict('categories', from, held.map(directory.toDraft), { field: 'categories' })
  }
  const kept = held.filter((entry) => after.includes(entry) || !before.includes(entry))
  return [...new Set([...kept, ...after.filter((entry) => !before.includes(entry))])]
}

/** @param stored - Without any running sale. */
export function patch(
  handle: string,
  changes: ProductChange[],
  stored: ProductState | undefined,
  context: PatchContext,
): Patched {
  const { version, directory, history, warn } = context
  const before = stored ?? blank(handle)
  const wanted = { ...before }
  const values: Record<string, unknown> = { ...productValues(before, directory) }
  let gallery: Partial<PatchedGallery> = {}

  /** Wix may rewrite HTML in ways that are not known here. The words must have arrived. */
  function showsHtml(
    field: 'description' | 'infoSections',
    hasMoved: boolean,
    given?: string,
    held?: string,
  ): boolean {
    if (isStoredHtml(version, given, held)) return true
    const isSettled =
      history.wasSent && (hasMoved || (history.wasAccepted && history.waitedMs >= LAG_MS))
    if (!isSettled || !hasSameText(given, held)) return false
    warn(field, 'Wix keeps this text, but not all of its HTML')
    return true
  }

  function isShown({ field, from, to }: ProductChange): boolean {
    const hasMoved = !isSame(values[field], from)
    if (field === 'description') return showsHtml(field, hasMoved, to as string, before.description)
    if (field !== 'infoSections') return isSame(values[field], to)
    const sections = to as InfoSectionDraft[]
    return (
      sections.length === before.infoSections.length &&
      before.infoSections.every(
        ({ title, description }, index) =>
          title === sections[index]?.title &&
          showsHtml(field, hasMoved, sections[index]?.description, description),
      )
    )
  }

  function toState({ field, to }: ProductChange): unknown {
    if (field === 'infoSections') {
      return (to as InfoSectionDraft[]).map(
        (section) =>
          before.infoSections.find(({ title, description }) =>
            isSame({ title, description }, section),
          ) ?? section,
      )
    }
    if (field !== 'options' && field !== 'modifiers') return to
    return (to as (OptionDraft | ModifierDraft)[]).map((each) => ({
      ...each,
      choices: each.choices && toChoices(each.choices),
    }))
  }

  for (const change of changes.filter((each) => !isVariantChange(each))) {
    const { field, from, to } = change
    if (field === 'images') {
      gallery = patchGallery(change, before.images, history, version)
      wanted.images = gallery.images ?? []
    } else if (field === 'categories') {
      wanted.categories = patchCategories(change, before.categories, context)
    } else if (field === 'mainCategory') {
      // Wix picks one itself whenever the categories change, so another value is no conflict.
      if (to) wanted.mainCategory = directory.findOrAdd(to as CategoryDraft, wanted.categories)
    } else if (!stored || !isShown(change)) {
      const held = values[field]
      const holdsFrom = !stored || isSame(held, from) || (from === undefined && isSame(held, []))
      if (!holdsFrom) throw conflict(field, from, held, { field })
      Object.assign(wanted, { [field]: toState(change) })
    }
  }
  if (
    wanted.mainCategory !== before.mainCategory &&
    !wanted.categories.includes(wanted.mainCategory as CategoryEntry)
  ) {
    throw changedSince('The product has left the category that was to be its main one', {
      field: 'mainCategory',
    })
  }
  wanted.variants = patchVariants(
    changes.filter(isVariantChange),
    before.variants,
    wanted.options,
    context,
  )
  return { ...gallery, wanted }
}
