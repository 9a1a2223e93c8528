import { mix, type Tones } from './palette'
import { box, type Drawing, fill } from './shapes'

const SHADE = '#24150c'

type Stop = [offset: number, color: string, opacity: number]

function gradient(kind: 'linear' | 'radial', attributes: string, ...stops: Stop[]): string {
  const inner = stops.map(
    ([at, color, opacity]) =>
      `<stop offset="${at}" stop-color="${color}" stop-opacity="${opacity}"/>`,
  )
  return `<${kind}Gradient ${attributes}>${inner.join('')}</${kind}Gradient>`
}

const WHOLE_CANVAS =
  'filterUnits="userSpaceOnUse" x="-100" y="-100" width="800" height="800" color-interpolation-filters="sRGB"'

const DEFINITIONS = [
  gradient(
    'linear',
    'id="cylinder"',
    [0, SHADE, 0.12],
    [0.1, SHADE, 0],
    [0.1, '#fff', 0],
    [0.26, '#fff', 0.24],
    [0.52, '#fff', 0],
    [0.52, SHADE, 0],
    [0.9, SHADE, 0.3],
    [1, SHADE, 0.24],
  ),
  gradient(
    'radial',
    'id="sphere" cx=".32" cy=".3" r=".8"',
    [0, '#fff', 0.3],
    [0.42, '#fff', 0],
    [0.42, SHADE, 0],
    [1, SHADE, 0.42],
  ),
  gradient(
    'linear',
    'id="soft" x2="1" y2="1"',
    [0, '#fff', 0.16],
    [0.45, '#fff', 0],
    [0.45, SHADE, 0],
    [1, SHADE, 0.18],
  ),
  gradient(
    'linear',
    'id="gloss"',
    [0, '#fff', 0.4],
    [0.3, '#fff', 0.05],
    [0.8, '#fff', 0],
    [1, '#fff', 0.3],
  ),
  gradient('radial', 'id="shadow"', [0, SHADE, 0.5], [0.6, SHADE, 0.26], [1, SHADE, 0]),
  gradient('radial', 'id="glow"', [0, '#fff3c9', 0.95], [1, '#fff3c9', 0]),
  gradient(
    'radial',
    'id="daylight" cx=".25" cy=".15" r="1"',
    [0, '#fff', 0.55],
    [0.7, '#fff', 0],
    [0.7, SHADE, 0],
    [1, SHADE, 0.05],
  ),
  `<filter id="blur" ${WHOLE_CANVAS}><feGaussianBlur stdDeviation="5"/></filter>`,
  `<filter id="lift" ${WHOLE_CANVAS}><feDropShadow dx="7" dy="10" stdDeviation="8" flood-color="${SHADE}" flood-opacity=".28"/></filter>`,
  `<pattern id="weave" width="5" height="5" patternUnits="userSpaceOnUse"><path d="M0 1h5" stroke="#fff" opacity=".13"/><path d="M1 0v5" stroke="${SHADE}" opacity=".07"/></pattern>`,
].join('')

/** A complete SVG document. A frame that is not square crops the scene. */
export function renderScene(drawing: Drawing, tones: Tones, width: number, height: number): string {
  const canvas = box(0, 0, 600, 600)
  const table =
    fill(box(0, 410, 600, 190), mix(drawing.backdrop, '#8a7460', 0.16)) +
    fill(box(0, 410, 600, 2), '#fff', 0.3)
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 600 600"`,
    ' preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">',
    `<defs>${DEFINITIONS}</defs>`,
    fill(canvas, drawing.backdrop),
    drawing.flat ? '' : table,
    fill(canvas, 'url(#daylight)'),
    ...drawing.draw(tones),
    '</svg>',
  ].join('')
}
