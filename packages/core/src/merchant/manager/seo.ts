import type { SeoData, SeoTag } from '../../stores/types/common'
import { isNote, type Note, readNote, withNote } from './note'
import { hasValues, isSame, type ProductState } from './state'

const isTitle = ({ type, disabled }: SeoTag): boolean => type === 'title' && !disabled
const isDescription = ({ type, props, disabled }: SeoTag): boolean =>
  type === 'meta' && props?.name === 'description' && !disabled

export function seoOf({ tags = [] }: SeoData = {}): ProductState['seo'] {
  const seo = {
    title: tags.find(isTitle)?.children || undefined,
    description: (tags.find(isDescription)?.props?.content as string) || undefined,
  }
  return hasValues(seo) ? seo : undefined
}

/** True if there is more than a title and a description. */
export function hasOtherSeo({ tags = [], settings }: SeoData = {}): boolean {
  const isKnown = (tag: SeoTag): boolean => isNote(tag) || isTitle(tag) || isDescription(tag)
  return !tags.every(isKnown) || !!settings?.keywords?.length
}

/** The `seoData` that holds `seo` and `note`, or nothing if the stored one does. Other tags stay. */
export function toSeoData(
  stored: SeoData | undefined,
  seo: ProductState['seo'],
  note: Note,
): SeoData | undefined {
  const before = seoOf(stored)
  if (isSame(before, seo) && isSame(readNote(stored), note)) return undefined
  let tags = stored?.tags ?? []
  if (seo?.title !== before?.title) {
    tags = tags.filter((tag) => !isTitle(tag))
    if (seo?.title) tags.push({ type: 'title', children: seo.title })
  }
  if (seo?.description !== before?.description) {
    tags = tags.filter((tag) => !isDescription(tag))
    if (seo?.description)
      tags.push({ type: 'meta', props: { name: 'description', content: seo.description } })
  }
  return withNote({ ...stored, tags }, note)
}
