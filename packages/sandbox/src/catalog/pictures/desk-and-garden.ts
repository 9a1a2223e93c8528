import { BRASS, CREAM, INK, LEAF, tonesOf } from './palette'
import {
  blurred,
  box,
  type Drawing,
  fill,
  label,
  leaf,
  lifted,
  line,
  moved,
  oval,
  shadow,
  solid,
  stitch,
  times,
  tube,
} from './shapes'

/** Stands on the origin with its point up. */
function pencil(color: string, length: number): string {
  return [
    solid(
      box(-9, -length, 18, length),
      color,
      'cylinder',
      line(`M-3 0v${-length}M4 0v${-length}`, INK, 1, 0.2),
    ),
    fill(`M-9 ${-length}l9-36 9 36Z`, '#e8c9a0'),
    fill(`M-3 ${-length - 24}l3-12 3 12Z`, INK),
  ].join('')
}

const PENCILS = ['#d9a036', '#c56f48', CREAM, '#2b3a57', '#e0aa9c']

/** Where each leaf of the potted plant starts, and its angle and length. */
const FOLIAGE = [
  [262, 200, -26, 112],
  [336, 196, 24, 118],
  [298, 176, -2, 108],
  [232, 254, -62, 108],
  [368, 252, 62, 110],
  [284, 262, -30, 92],
  [322, 268, 32, 92],
  [250, 300, -92, 84],
  [352, 302, 96, 84],
] as const

export const deskAndGarden: Record<string, Drawing> = {
  'leather-notebook': {
    backdrop: '#d8ddd5',
    flat: true,
    draw: (c) => [
      lifted(
        moved(
          'rotate(-8 280 300)',
          fill('M226 470h16v62l-8-9-8 9Z', '#9c3a2c'),
          fill(box(152, 122, 262, 364, 16), c.deep),
          fill(box(152, 120, 256, 360, 12), CREAM),
          line('M404 134v332M170 476h224', INK, 1, 0.25),
          solid(
            box(144, 112, 256, 360, 16),
            c.base,
            'soft',
            blurred(
              line('M172 112v360', c.deep, 6, 0.6),
              line('M156 112v360', '#fff', 6, 0.3),
              fill(oval(270, 230, 60, 80), c.light, 0.1),
            ),
            stitch(box(184, 124, 204, 336, 10), CREAM),
          ),
          line(oval(270, 262, 44), '#ecd08a', 1.5),
          label('AM', 272, 273, 30, '#ecd08a'),
          solid(box(354, 110, 14, 378, 2), c.deep, 'cylinder'),
        ),
      ),
      lifted(
        moved(
          'translate(462 470) rotate(5)',
          pencil(INK, 262),
          solid(box(-9.5, -26, 19, 30, 3), BRASS, 'cylinder'),
        ),
      ),
    ],
  },
  'pencil-pot-set': {
    backdrop: '#f0e2d2',
    draw: (c) => [
      shadow(300, 482, 88),
      fill(oval(300, 304, 88, 20), c.light),
      fill(oval(300, 304, 79, 15), c.deep),
      moved(
        'translate(322 440) rotate(14)',
        solid(
          box(-17, -316, 34, 316, 2),
          BRASS,
          'soft',
          times(22, (i) => line(`M-17 ${-306 + i * 9}h${i % 5 ? 8 : 15}`, INK, 1.2, 0.6)),
        ),
      ),
      ...PENCILS.map((color, i) =>
        moved(
          `translate(${276 + i * 9} 440) rotate(${i * 6 - 15})`,
          pencil(color, 240 + ((i * 37) % 62)),
        ),
      ),
      solid(
        'M212 304a88 20 0 0 0 176 0v164c-8 30-168 30-176 0Z',
        c.base,
        'cylinder',
        times(13, (i) => {
          const x = Math.round(300 + 88 * Math.sin((i - 6) * 0.22))
          return line(`M${x} 300v200`, c.deep, 3, 0.5) + line(`M${x + 4} 300v200`, c.light, 2, 0.4)
        }),
      ),
      line('M214 305a86 19 0 0 0 172 0', c.light, 5),
    ],
  },
  'terracotta-planter': {
    backdrop: '#e9e6d8',
    draw: (c) => [
      shadow(300, 500, 96),
      solid('M202 480h196l-8 20c-30 16-150 16-180 0Z', c.base, 'cylinder'),
      fill(oval(300, 480, 98, 15), c.dark),
      solid(
        'M212 360h176l-22 120c-24 14-108 14-132 0Z',
        c.base,
        'cylinder',
        blurred(line('M206 378q94 28 188 0', c.deep, 12, 0.6)),
      ),
      fill(oval(300, 332, 102, 20), c.light),
      fill(oval(300, 333, 92, 15), '#43301f'),
      ...FOLIAGE.map(([x, y]) => line(`M300 338Q300 ${y + 30} ${x} ${y}`, '#4e6d42', 4)),
      solid('M198 332a102 20 0 0 0 204 0l-3 38c-24 26-174 26-198 0Z', c.base, 'cylinder'),
      ...FOLIAGE.map(([x, y, angle, length], i) =>
        leaf(x, y, angle, length, i < 3 ? '#456b4c' : i < 5 ? LEAF : '#7ba06a'),
      ),
    ],
  },
  'watering-can': {
    backdrop: '#f1e4d8',
    draw: (c) => [
      shadow(338, 476, 112),
      tube('M420 286c112-14 104 138 10 150', c, 15),
      tube('M262 262c-6-140 158-140 152 0', c, 13),
      line('M176 300l74 6', c.dark, 7),
      solid('M250 452L128 262l16-12 112 138Z', c.base, 'soft'),
      moved(
        'translate(136 256) rotate(-36)',
        solid('M-11 6l-27-42h76L11 6Z', BRASS, 'cylinder'),
        fill(oval(0, -36, 38, 13), tonesOf(BRASS).light),
        times(3, (row) =>
          times(7 - 2 * Math.abs(row - 1), (i) =>
            fill(oval((i - 3 + Math.abs(row - 1)) * 9, -42 + row * 6, 1.5), INK, 0.7),
          ),
        ),
      ),
      solid(
        'M248 262h180l14 196c-8 36-200 36-208 0Z',
        c.base,
        'cylinder',
        times(
          2,
          (i) =>
            line(`M230 ${298 + i * 124}q108 40 216 0`, c.deep, 4, 0.35) +
            line(`M230 ${293 + i * 124}q108 40 216 0`, c.light, 4, 0.7),
        ),
      ),
      fill(oval(338, 262, 90, 20), c.light),
      fill(oval(338, 262, 82, 15), c.deep),
      leaf(322, 404, 24, 56, CREAM),
    ],
  },
}
