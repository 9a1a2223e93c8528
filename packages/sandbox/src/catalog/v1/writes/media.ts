import { Hono } from 'hono'
import {
  optionalString,
  readList,
  readStrings,
  requireObject,
  requireString,
  violation,
} from '../../../kernel/body'
import { type Call, endpointsOf, productAt } from '../../access'
import { importedMediaId } from '../../ids'
import { oneOf } from '../../input'
import type { Choice, Option, Product } from '../../model'
import { canFetch } from '../../picture-imports'
import type { CatalogState } from '../../state'
import { findChoice } from '../../variants'
import { setProductFields } from './edit'

/** The parts of a product that media writes change. They work on a copy until all is checked. */
type Draft = Pick<Product, 'media' | 'options'>

const MAX_MEDIA = 50

function readChoice(options: Option[], value: unknown, path: string): Choice {
  const entry = requireObject(value, path)
  const option = requireString(entry.option, `${path}.option`)
  const name = requireString(entry.choice, `${path}.choice`)
  const choice = findChoice(options, option, name)
  if (!choice)
    throw violation(path, `names "${name}" of "${option}", which the product does not offer`)
  return choice
}

function link(choice: Choice, mediaIds: string[]): void {
  choice.mediaIds = [...new Set([...choice.mediaIds, ...mediaIds])]
}

/** An empty list means every picture. */
function unlink(choice: Choice, mediaIds: string[]): void {
  choice.mediaIds = choice.mediaIds.filter((id) => mediaIds.length > 0 && !mediaIds.includes(id))
}

function choicesOf(options: Option[]): Choice[] {
  return options.flatMap((option) => option.choices)
}

function add({ context, addedMedia }: CatalogState, draft: Draft, { input }: Call): void {
  readList(input.media, 'media', { min: 1, max: MAX_MEDIA }).forEach((each, i) => {
    const path = `media[${i}]`
    const entry = requireObject(each, path)
    const source = oneOf(entry, path, ['mediaId', 'url'])
    const given = requireString(entry[source], `${path}.${source}`)
    // Wix reports no failed import.
    if (source === 'url' ? !canFetch(context, given) : addedMedia.get(given)?.hasFailed) return
    const id = source === 'url' ? importedMediaId() : given
    if (!draft.media.some((picture) => picture.id === id)) draft.media.push({ id })
    if (entry.choice) link(readChoice(draft.options, entry.choice, `${path}.choice`), [id])
  })
}

function remove(draft: Draft, { input }: Call): void {
  const mediaIds = readStrings(input.mediaIds, 'mediaIds', { max: MAX_MEDIA })
  // As on Wix, an empty list removes everything.
  draft.media = draft.media.filter(({ id }) => mediaIds.length > 0 && !mediaIds.includes(id))
  for (const choice of choicesOf(draft.options)) unlink(choice, mediaIds)
}

function readAssignments({
  input,
}: Call): { entry: Record<string, unknown>; path: string; mediaIds: string[] }[] {
  return readList(input.media, 'media', { min: 1, max: 10 }).map((each, i) => {
    const path = `media[${i}]`
    const entry = requireObject(each, path)
    return {
      entry,
      path,
      mediaIds: readStrings(entry.mediaIds, `${path}.mediaIds`, { max: MAX_MEDIA }),
    }
  })
}

function addToChoices(draft: Draft, call: Call): void {
  for (const { entry, path, mediaIds } of readAssignments(call)) {
    const stranger = mediaIds.find((id) => !draft.media.some((picture) => picture.id === id))
    if (stranger)
      throw violation(
        `${path}.mediaIds`,
        `has "${stranger}", which is not among the product's media`,
      )
    link(readChoice(draft.options, entry, path), mediaIds)
  }
}

function removeFromChoices(draft: Draft, call: Call): void {
  for (const { entry, path, mediaIds } of readAssignments(call)) {
    // Guess: removing media from no named choice removes it from all of the option's choices.
    const option = optionalString(entry.option, `${path}.option`)
    const whole = entry.choice ? undefined : draft.options.find(({ name }) => name === option)
    for (const choice of whole?.choices ?? [readChoice(draft.options, entry, path)])
      unlink(choice, mediaIds)
  }
}

export function mediaWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')
  const edit = (change: (draft: Draft, call: Call) => void): ReturnType<typeof write> =>
    write((call) => {
      const product = productAt(state, call)
      const draft: Draft = structuredClone({ media: product.media, options: product.options })
      change(draft, call)
      const illustrated = draft.options.filter(({ choices }) =>
        choices.some(({ mediaIds }) => mediaIds.length > 0),
      )
      if (illustrated.length > 1)
        throw violation('media', 'can be linked to the choices of one option only')
      for (const { id } of draft.media) if (!state.addedMedia.has(id)) state.addedMedia.set(id, {})
      setProductFields(state, call.caller, product, draft)
    })
  return new Hono()
    .post(
      '/:id/media',
      edit((draft, call) => add(state, draft, call)),
    )
    .post('/:id/media/delete', edit(remove))
    .patch('/:id/choices/media', edit(addToChoices))
    .post('/:id/choices/media/delete', edit(removeFromChoices))
}
