import { imageUrl } from '../image-url'
import { safeLinkUrl, safeMediaUrl } from './safe-values'
import { readAttributes } from './tokens'

/** Gives the value to write, or nothing to leave the attribute out. */
type Rule = (value: string) => string | undefined
type Rules = Record<string, Rule>

/** Emphasis and alignment. Colours, fonts and layout are the page's to choose. */
const STYLE = /^(font-weight|font-style|text-align|text-decoration(-line)?) ?:[\w -]+$/i

const anyText: Rule = (value) => value
const size: Rule = (value) => /^\d{1,5}%?/.exec(value)?.[0]

const SHARED: Rules = {
  title: anyText,
  lang: (value) => /^[\w-]+$/.exec(value)?.[0],
  dir: (value) => /^(ltr|rtl|auto)$/i.exec(value)?.[0],
  style: (value) =>
    value
      .split(';')
      .map((declaration) => declaration.replace(/\s+/g, ' ').trim())
      .filter((declaration) => STYLE.test(declaration))
      .join('; ') || undefined,
}
const CELL: Rules = { colspan: size, rowspan: size }
const BY_ELEMENT: Record<string, Rules> = {
  a: { href: safeLinkUrl, target: (value) => (value === '_blank' ? value : undefined) },
  img: {
    src: (value) => safeMediaUrl(value.startsWith('wix:') ? imageUrl(value) : value),
    alt: anyText,
    width: size,
    height: size,
  },
  ol: { start: size },
  td: CELL,
  th: CELL,
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** A character reference stays one: it can only ever stand for text. */
export function escapeHtml(text: string): string {
  return text.replace(/[<>"\0]|&(?!#?\w+;)/g, (sign) => ESCAPES[sign] ?? '')
}

/** The allowed attributes of an allowed element, written anew, each after a space. */
export function safeAttributes(element: string, attributes: string): string {
  const values = readAttributes(attributes)
  return Object.entries({ ...BY_ELEMENT[element], ...SHARED })
    .map(([name, rule]) => {
      const written = values.get(name)
      const value = written === undefined ? undefined : rule(written)
      return value === undefined ? '' : ` ${name}="${escapeHtml(value)}"`
    })
    .join('')
}
