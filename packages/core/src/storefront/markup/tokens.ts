/** A piece of HTML. Text and attributes keep their character references, such as `&amp;`. */
export type Token =
  { kind: 'text'; text: string } | { kind: 'start' | 'end'; name: string; attributes: string }

/**
 * Whatever is left open runs to the end, as in a browser. So no branch can fail after reading
 * ahead, and the time is linear. The branches are: an element whose content is not shown, a
 * comment, a declaration, a tag, and text.
 */
const TOKEN =
  /<(script|style|title|template|textarea|iframe|noscript|noembed|noframes)(?=[\s/>]).*?(?:<\/\1[^>]*>?|$)|<!(?=--).*?(?:--!?>|$)|<(?:[!?]|\/(?![a-z]))[^>]*>?|<(\/?)([a-z][^\s/>]*)((?:[^>=]+|=\s*(?:"[^"]*"?|'[^']*'?|[^\s>]*))*)>?|(.[^<]*)/gis
const ATTRIBUTE = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)|'([^']*)|(\S*)).?)?/gs

/** The tags and text that a browser would show. Servers have no `DOMParser` to find them. */
export function* tokensOf(html: string): Iterable<Token> {
  for (const [, , slash, name, attributes = '', text] of html.matchAll(TOKEN)) {
    if (text) yield { kind: 'text', text }
    if (name) yield { kind: slash ? 'end' : 'start', name: name.toLowerCase(), attributes }
  }
}

/** Of two attributes with one name, the first counts. */
export function readAttributes(attributes: string): Map<string, string> {
  const values = new Map<string, string>()
  for (const [, written = '', double, single, bare] of attributes.matchAll(ATTRIBUTE)) {
    const name = written.toLowerCase()
    if (!values.has(name)) values.set(name, (double ?? single ?? bare ?? '').trim())
  }
  return values
}
