import { sha1Hex } from '../../kernel/digest'
import type { Tones } from './palette'

/** One product on a canvas of 600 by 600. Standing things rest at about y = 480. */
export interface Drawing {
  backdrop: string
  /** Seen from above or hung on a wall, so there is no table. */
  flat?: boolean
  draw(tones: Tones): string[]
}

/** The overlays that the scene defines, each lit from the upper left. */
type Shading = 'cylinder' | 'sphere' | 'soft' | 'gloss'

export function fill(path: string, color: string, opacity = 1): string {
  return `<path d="${path}" fill="${color}" opacity="${opacity}"/>`
}

export function line(path: string, color: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`
}

export function stitch(path: string, color: string): string {
  return `<g stroke-dasharray="5 6">${line(path, color, 1.6, 0.75)}</g>`
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`
}

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const [w, h] = [width - 2 * r, height - 2 * r]
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}Z`
}

/** A shaded solid, with `surface` details kept inside its outline. */
export function solid(path: string, color: string, shading: Shading, ...surface: string[]): string {
  const id = `c${sha1Hex(path).slice(0, 8)}`
  const details = `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${surface.join('')}</g>`
  return fill(path, color) + (surface.length > 0 ? details : '') + fill(path, `url(#${shading})`)
}

/** A handle or strap: a thick line with a lit edge. */
export function tube(path: string, { dark, base, light }: Tones, width: number): string {
  return (
    line(path, dark, width) +
    moved('translate(-1 -1.5)', line(path, base, width * 0.7), line(path, light, width * 0.2, 0.6))
  )
}

export function moved(transform: string, ...parts: string[]): string {
  return `<g transform="${transform}">${parts.join('')}</g>`
}

export function blurred(...parts: string[]): string {
  return `<g filter="url(#blur)">${parts.join('')}</g>`
}

/** Casts the parts' shadow on whatever lies behind them. */
export function lifted(...parts: string[]): string {
  return `<g filter="url(#lift)">${parts.join('')}</g>`
}

/** The shadow on the table of something `radius` wide that stands at this point. */
export function shadow(x: number, y: number, radius: number): string {
  return (
    fill(oval(x + radius * 0.45, y - 4, radius * 1.65, radius * 0.3), 'url(#shadow)', 0.6) +
    fill(oval(x + 5, y, radius * 1.15, radius * 0.19), 'url(#shadow)')
  )
}

export function times(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join('')
}

export function label(text: string, x: number, y: number, size: number, color: string): string {
  const font = `font-family="Georgia,serif" font-size="${size}" letter-spacing="${size / 8}"`
  return `<text x="${x}" y="${y}" ${font} text-anchor="middle" fill="${color}">${text}</text>`
}

/** A leaf that grows from a point, `angle` degrees clockwise from straight up. */
export function leaf(x: number, y: number, angle: number, length: number, color: string): string {
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${length / 100})`
  return moved(
    transform,
    fill('M0 0C-38-25-30-72 0-100C30-72 38-25 0 0Z', color),
    fill('M0 0V-100C30-72 38-25 0 0Z', '#000', 0.12),
    line('M0 0V-86', '#fff', 1.6, 0.35),
  )
}

/** A cloth texture, for the surface of a solid. */
export const WEAVE = fill(box(0, 0, 600, 600), 'url(#weave)')
