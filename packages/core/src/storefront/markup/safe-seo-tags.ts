import type { SeoTag } from '../../stores/types/common'
import { safeLinkUrl, scriptJson } from './safe-values'

const JSON_LD = 'application/ld+json'
const LINK_RELATION = /^(canonical|alternate|prev|next)$/i

function textProps({ props = {} }: SeoTag, names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (props[name] == null ? [] : [[name, String(props[name])]])),
  )
}

function safeTag(tag: SeoTag): SeoTag | undefined {
  const { type, children = '' } = tag
  if (type === 'title') return { type, children }
  if (type === 'meta') {
    const props = textProps(tag, ['name', 'property', 'content'])
    if (props.name || props.property) return { type, props }
  }
  if (type === 'link') {
    const props = textProps(tag, ['rel', 'href', 'hreflang'])
    const href = safeLinkUrl(props.href)
    if (href && LINK_RELATION.test(props.rel ?? '')) return { type, props: { ...props, href } }
  }
  if (type === 'script' && tag.props?.type === JSON_LD) {
    try {
      return { type, props: { type: JSON_LD }, children: scriptJson(JSON.parse(children)) }
    } catch {
      // Search engines could not read it either.
    }
  }
  return undefined
}

/** The enabled tags that describe a page, without any that would run code, load or redirect. */
export function safeSeoTags(tags: SeoTag[] = []): SeoTag[] {
  return tags.flatMap((tag) => (!tag.disabled && safeTag(tag)) || [])
}
