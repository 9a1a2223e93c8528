/** The colours that products come in. A picture's id names one of them. */
export const COLORS = {
  White: '#f3efe6',
  Oat: '#dccdb0',
  Sand: '#d2b48a',
  Ochre: '#d9a036',
  Terracotta: '#c56f48',
  Rust: '#a9512f',
  Red: '#c2382f',
  Blush: '#e0aa9c',
  Sage: '#93a88a',
  Forest: '#3f5f4b',
  Sky: '#9dbbd0',
  Blue: '#2f5f9e',
  Navy: '#2b3a57',
  Tan: '#a86a3a',
  Walnut: '#7b5135',
  Charcoal: '#43464b',
} as const

export type ColorName = keyof typeof COLORS

export function pictureId(drawing: string, color: ColorName): string {
  return `${drawing}_${color.toLowerCase()}.svg`
}

/** A material's colour, with its lit and shaded tones. */
export interface Tones {
  base: string
  light: string
  dark: string
  deep: string
}

/** `from`, moved `amount` (0 to 1) of the way to `to`. Both are six-digit hex colours. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (color: string, at: number): number =>
    Number.parseInt(color.slice(at, at + 2), 16)
  const mixed = [1, 3, 5].map((at) =>
    Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount),
  )
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

export function tonesOf(base: string): Tones {
  return {
    base,
    light: mix(base, '#fffaf0', 0.3),
    dark: mix(base, '#1c130e', 0.2),
    deep: mix(base, '#1c130e', 0.45),
  }
}

export const CREAM = '#f7f0e1'
export const INK = '#33291f'
export const BRASS = '#c9a04e'
export const LEATHER = '#8a5430'
export const OAK = '#cfa570'
export const LEAF = '#5c8159'
