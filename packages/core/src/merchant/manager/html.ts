// Catalog V3 stores HTML as rich content, and writes it out again in a form of its own. Comparing
// the text as it is would make every run write every description.

const TAG = /<[^<>]+>/g
const BLOCK =
  / ?(<\/?(?:ul|ol|li|h[1-6]|div|blockquote|table|thead|tbody|tr|td|th|br)\b[^<>]*>|\n) ?/g

/** The styles that rich content has a place for. */
const KEPT_STYLE = /font-weight|font-style|text-decoration|color/

function plainForm(html: string): string {
  return html
    .replace(/&nbsp;/g, ' ')
    .replace(/&quot;/g, '"')
    .replace(/&(#39|#x27|apos);/g, "'")
    .replace(/&amp;/g, '&')
    .replace(/\s+/g, ' ')
}

/** Spells bold and italic spans as tags, and with `dropsSpans` leaves out those that Wix would. */
function withPlainSpans(html: string, dropsSpans: boolean): string {
  const ends: string[] = []
  return html.replace(/<span\b[^<>]*>|<\/span>/gi, (tag) => {
    if (tag[1] === '/') return ends.pop() ?? ''
    const isBold = /style="font-weight: ?(700|bold);?"/.test(tag)
    const name = isBold ? 'strong' : /style="font-style: ?italic;?"/.test(tag) ? 'em' : undefined
    const isDropped = dropsSpans && !KEPT_STYLE.test(tag)
    ends.push(name ? `</${name}>` : isDropped ? '' : '</span>')
    return name ? `<${name}>` : isDropped ? '' : tag
  })
}

function essenceOf(html: string, dropsSpans: boolean): string {
  return withPlainSpans(plainForm(html), dropsSpans)
    .replace(TAG, (tag) => tag.replace(/ (id|class)="[^"]*"| target="_self"| ?\/(?=>)/g, ''))
    .replace(/<(\/?)(?:b|strong)(?: [^<>]*)?>/gi, '<$1strong>')
    .replace(/<(\/?)i>/g, '<$1em>')
    .replace(/ +/g, ' ')
    .replace(/( ?<\/?p> ?)+/g, '\n')
    .replace(BLOCK, '$1')
    .replace(/\n?(<\/?(?:ul|ol|li)\b[^<>]*>)\n?/g, '$1')
    .trim()
}

/** True if `stored` is what a store of this version makes of `given`. */
export function isStoredHtml(version: 'v1' | 'v3', given = '', stored = ''): boolean {
  if (given === stored) return true
  const held = essenceOf(stored, false)
  return essenceOf(given, false) === held || (version === 'v3' && essenceOf(given, true) === held)
}

/** True if the two differ in nothing but markup. */
export function hasSameText(html = '', other = ''): boolean {
  const textOf = (each: string): string => plainForm(each).replace(TAG, '').replaceAll(' ', '')
  return textOf(html) === textOf(other)
}
