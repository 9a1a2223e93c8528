import { escapeHtml, safeAttributes } from './safe-attributes'
import { tokensOf } from './tokens'

const INLINE = /^(a|abbr|b|br|code|del|em|i|img|ins|mark|q|s|small|span|strike|strong|su[bp]|u)$/
const BLOCK =
  /^(blockquote|caption|d[dlt]|div|figcaption|figure|h[1-6r]|li|[ou]l|p|pre|section|table|t[dhr]|tbody|tfoot|thead)$/
const EMPTY = /^(br|hr|img)$/
const HEADING = /^h\d$/
/** These hold rows and cells only. A browser moves anything else out of the table. */
const TABLE_FRAME = /^(table|tbody|tfoot|thead|tr)$/

/** What an element must stand directly in. The first is supplied where none is open. */
const PARENTS: Record<string, [string, ...string[]]> = {
  li: ['ul', 'ol'],
  dd: ['dl'],
  dt: ['dl'],
  td: ['tr'],
  th: ['tr'],
  tr: ['tbody', 'thead', 'tfoot'],
  caption: ['table'],
  tbody: ['table'],
  tfoot: ['table'],
  thead: ['table'],
}

/** Deeper elements leave only their text, which bounds the work for each tag. */
const MAX_DEPTH = 64

/**
 * Writes a store's HTML anew from an allow-list. Any other element leaves only its text.
 *
 * Every element is closed, and nested as a browser would nest it. Otherwise a stray end tag could
 * close an element of the page around it.
 */
export function toSafeHtml(html: string): string {
  const open: string[] = []
  let output = ''

  /** The place of the innermost match, or -1. As in a browser, a table hides what is around it. */
  function find(matches: (name: string) => boolean): number {
    const place = open.map(matches).lastIndexOf(true)
    return place < open.lastIndexOf('table') ? -1 : place
  }

  function closeFrom(place: number): void {
    while (place >= 0 && open.length > place) output += `</${open.pop()}>`
  }

  function enterCell(): void {
    if (TABLE_FRAME.test(open.at(-1) ?? '')) start('td')
  }

  function start(name: string, attributes = ''): void {
    const parents = PARENTS[name]
    if (parents) {
      const place = find((each) => parents.includes(each))
      if (place < 0) start(parents[0])
      else closeFrom(place + 1)
    } else {
      if (BLOCK.test(name)) closeFrom(find((each) => each === 'p'))
      if (HEADING.test(name)) closeFrom(find((each) => HEADING.test(each)))
      if (name === 'a') closeFrom(find((each) => each === 'a'))
      enterCell()
    }
    output += `<${name}${attributes}>`
    if (!EMPTY.test(name)) open.push(name)
  }

  for (const token of tokensOf(html)) {
    if (token.kind === 'text') {
      if (/[^ \t\r\n]/.test(token.text)) enterCell()
      output += escapeHtml(token.text)
    } else if (token.kind === 'end') {
      closeFrom(find((each) => each === token.name))
    } else if ((INLINE.test(token.name) || BLOCK.test(token.name)) && open.length < MAX_DEPTH) {
      const attributes = safeAttributes(token.name, token.attributes)
      if (token.name !== 'img' || attributes.startsWith(' src=')) start(token.name, attributes)
    }
  }
  closeFrom(0)
  return output
}
