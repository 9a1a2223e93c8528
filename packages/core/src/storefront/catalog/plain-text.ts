import { tokensOf } from '../markup/tokens'

/** The entities that editors write, apart from accented letters. Any other stays as it is. */
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  ndash: '–',
  mdash: '—',
  hellip: '…',
  bull: '•',
  deg: '°',
  times: '×',
  copy: '©',
  reg: '®',
  trade: '™',
  euro: '€',
  pound: '£',
  yen: '¥',
  laquo: '«',
  raquo: '»',
  middot: '·',
  frac12: '½',
  sup2: '²',
  shy: '',
  szlig: 'ß',
  aelig: 'æ',
  AElig: 'Æ',
  oelig: 'œ',
  oslash: 'ø',
  Oslash: 'Ø',
}

/** The combining marks behind names such as `eacute`. */
const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  cedil: '\u0327',
}

const BLOCK = /^(p|div|section|[bh]r|li|d[td]|h\d|t[rdh]|pre|blockquote)$/
/** Control characters and halves of surrogate pairs, which XML feeds refuse. */
const UNPRINTABLE = /(?!\s)[\p{Cc}\p{Cs}]/gu

function decodeEntity(entity: string, name: string): string {
  const codePoint = Number(name.replace('#', '0'))
  if (name[0] === '#' && codePoint <= 0x10ffff) return String.fromCodePoint(codePoint)
  if (Object.hasOwn(ENTITIES, name)) return ENTITIES[name] as string
  const accent = name.slice(1)
  return Object.hasOwn(ACCENTS, accent) ? `${name[0]}${ACCENTS[accent]}`.normalize() : entity
}

/** The text of a description, with a line for each block. */
export function toPlainText(html: string): string {
  return Array.from(tokensOf(html), (token) => {
    if (token.kind === 'text') return token.text.replace(/\s+/g, ' ')
    return BLOCK.test(token.name) ? '\n' : ''
  })
    .join('')
    .replace(/&(#?\w+);/g, decodeEntity)
    .replace(UNPRINTABLE, '')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim()
}
