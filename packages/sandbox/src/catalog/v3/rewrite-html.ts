const BOLD = '<span style="font-weight: 700">'
const BLOCK = '</?(?:p|ul|ol|li|h[1-6]|div|blockquote|table|thead|tbody|tr|td|th)(?:\\s[^<>]*)?>'
const BETWEEN_BLOCKS = new RegExp(`(${BLOCK})\\s+(?=${BLOCK})`, 'gi')

/** Guess: rewritten HTML keeps the spans that set a weight, slant, line or colour. */
const KNOWN_SPAN = /\sstyle="[^"]*(?:font-weight|font-style|text-decoration|color)\s*:/i

/** A list item's own text, which runs to its end or to a list inside it. */
const BARE_ITEM = /(<li(?:\s[^<>]*)?>)(?!<p[\s>])((?:(?!<\/?(?:li|ul|ol|p)[\s>]).)+)/gis

function withoutUnknownSpans(html: string): string {
  const kept: boolean[] = []
  return html.replace(/<\/span>|<span(?:\s[^<>]*)?>/gi, (tag) => {
    if (tag.startsWith('</')) return kept.pop() ? tag : ''
    kept.push(KNOWN_SPAN.test(tag))
    return kept.at(-1) ? tag : ''
  })
}

/** HTML as Wix gives it back, having stored it as rich content. Rewriting it again changes nothing. */
export function rewriteHtml(html: string): string {
  return withoutUnknownSpans(html)
    .replace(/<strong(?:\s[^<>]*)?>/gi, BOLD)
    .replace(/<\/strong>/gi, '</span>')
    .replace(/<a\s(?![^<>]*\btarget=)([^<>]*)>/gi, '<a $1 target="_self">')
    .replace(BETWEEN_BLOCKS, '$1')
    .replace(BARE_ITEM, '$1<p>$2</p>')
    .trim()
}
