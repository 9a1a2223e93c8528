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
