import { type Input, isObject, optionalObject, optionalString, readList } from '../../kernel/body'
import type { Context } from '../../kernel/context'
import { quirk } from '../quirks'
import { rewriteHtml } from './rewrite-html'

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' }

/** The text of each paragraph or list item of the catalog's simple HTML. */
export function paragraphsOf(html: string): string[] {
  return html
    .split(/<\/(?:p|li)>/)
    .map((part) =>
      part
        .replace(/<[^<>]*>/g, '')
        .replace(/&(amp|lt|gt|quot|nbsp);/g, (_, name) => ENTITIES[name] ?? ''),
    )
    .filter(Boolean)
}

/** Rich content made of plain paragraphs. Formatting survives in the HTML form only. */
export function richContentView(html: string): object {
  const nodes = paragraphsOf(html).map((text, index) => ({
    type: 'PARAGRAPH',
    id: `p${index}`,
    nodes: [{ type: 'TEXT', id: '', nodes: [], textData: { text, decorations: [] } }],
    paragraphData: {},
  }))
  return { nodes, metadata: { version: 1 } }
}

function textOf(node: unknown): string {
  if (!isObject(node)) return ''
  const { textData, nodes } = node
  const own = isObject(textData) && typeof textData.text === 'string' ? textData.text : ''
  return own + (Array.isArray(nodes) ? nodes.map(textOf).join('') : '')
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

export function storedHtml({ settings }: Context, html: string): string {
  return quirk(settings, 'rewritesHtml') ? rewriteHtml(html) : html
}

/** An entity's description as HTML. Rich content wins, and only its text is kept. */
export function readDescription(entity: Input, path: string): string | undefined {
  const rich = optionalObject(entity.description, `${path}.description`)
  if (!rich)
    return optionalString(entity.plainDescription, `${path}.plainDescription`, { max: 16_000 })
  return readList(rich.nodes, `${path}.description.nodes`)
    .map((node) => `<p>${escapeHtml(textOf(node))}</p>`)
    .join('')
}
