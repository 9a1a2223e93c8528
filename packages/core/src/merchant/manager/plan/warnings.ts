import { type CategoryDirectory, inFull } from '../categories'
import type { Feature } from '../draft-types'
import type { CleanDraft } from '../drafts/check-draft'
import { linksAfter } from '../links'
import type { ProductState } from '../state'
import type { Stored, Warn } from '../store'

/** Products share categories, so a draft describes one only for when it has to be created. */
export function warnOfCategories(
  draft: CleanDraft,
  wanted: ProductState,
  directory: CategoryDirectory,
  version: 'v1' | 'v3',
  warn: Warn,
): void {
  for (const category of draft.categories ?? []) {
    const entry = directory.find(category, wanted.categories)
    if (!entry) continue
    const { name, visible = entry.visible, parent, slug } = category
    const keeps = (what: string): void =>
      warn(
        'categories',
        `The store's category "${entry.name}" keeps its ${what}. Change it in the dashboard`,
      )
    if (visible !== entry.visible) keeps(`visibility: it is ${entry.visible ? 'public' : 'hidden'}`)
    if (name && slug && name !== entry.name.trim()) keeps(`name, and is not called "${name}"`)
    if (!parent) continue
    const { name: parentName = inFull(parent).slug } = inFull(parent)
    if (version === 'v1')
      warn('categories', `Catalog V1 cannot put "${entry.name}" inside "${parentName}"`)
    else if (!entry.parent || directory.find(parent, [entry.parent]) !== entry.parent)
      keeps(`place, and is not inside "${parentName}"`)
  }
}

export function warnOfLinks({ links, state }: Stored, wanted: ProductState, warn: Warn): void {
  const linked = new Set(linksAfter(links, state, wanted).flatMap(([, , media]) => media))
  for (const [option, choice, media] of links) {
    const isOffered = wanted.options.some(
      ({ name, choices }) => name === option && choices.some((each) => each.name === choice),
    )
    if (isOffered && !media.some((key) => linked.has(key)))
      warn('images', `The choice "${choice}" loses its picture, which leaves the gallery`)
  }
}

export function warnOfFeatures({ notCopied = [] }: CleanDraft, held: Feature[], warn: Warn): void {
  const missing = notCopied.filter((feature) => !held.includes(feature as Feature))
  if (missing.length)
    warn('notCopied', `The original also has ${missing.join(', ')}, which the manager cannot copy`)
}
