import { BRASS, CREAM, LEAF, LEATHER, OAK, type Tones, tonesOf } from './palette'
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
  solid,
  stitch,
  times,
  tube,
  WEAVE,
} from './shapes'

function mirrored(...parts: string[]): string {
  return parts.join('') + moved('matrix(-1 0 0 1 600 0)', ...parts)
}

function sock(c: Tones): string {
  return solid(
    'M270 100h104l-4 226c18 40 12 72-22 94l-128 78c-58 30-102-38-54-76l90-74q16-14 16-40Z',
    c.base,
    'soft',
    times(11, (i) =>
      line(`M${274 + i * 9.5} 100v${214 + i * 7}q0 24-22 40l-130 96`, c.dark, 2.5, 0.45),
    ),
    fill(box(260, 96, 120, 50) + oval(378, 384, 54) + oval(160, 478, 62), CREAM),
    fill(box(260, 162, 120, 10) + box(260, 182, 120, 10), CREAM),
    times(13, (i) => line(`M${274 + i * 8} 100v44`, c.deep, 2, 0.18)),
    WEAVE,
  )
}

export const apparel: Record<string, Drawing> = {
  'canvas-tote': {
    backdrop: '#cdd8cf',
    flat: true,
    draw: (c) => [
      lifted(
        solid(oval(300, 98, 15), OAK, 'sphere'),
        line('M256 250c0-216 88-216 88 0', tonesOf(LEATHER).deep, 12),
      ),
      times(4, (i) => leaf(366 + i * 8, 256, i * 20 - 14, 104 - i * 8, i % 2 ? '#7ba064' : LEAF)),
      moved(
        'rotate(-16 210 240)',
        solid(
          box(188, 146, 46, 150, 23),
          '#d9a35c',
          'cylinder',
          times(3, (i) => line(`M198 ${186 + i * 26}l24-14`, '#f6e3bb', 6)),
        ),
      ),
      lifted(
        solid(
          'M152 236q148 12 296 0l-16 258q-2 20-24 20H192q-22 0-24-20Z',
          c.light,
          'soft',
          fill('M140 452q160 10 320 0v70H140Z', c.dark),
          WEAVE,
          blurred(line('M186 270q14 100 4 220M416 270q-16 110-4 220', c.deep, 8, 0.22)),
          stitch('M152 256q148 12 296 0M140 462q160 10 320 0', c.deep),
          fill(box(244, 326, 112, 100, 6), c.base),
          stitch(box(250, 332, 100, 88, 4), c.deep),
          label('GOODS', 301, 382, 16, c.deep),
        ),
      ),
      tube('M226 290C222 14 378 14 374 290', tonesOf(LEATHER), 15),
      mirrored(fill(oval(226, 284, 4) + oval(226, 266, 4), BRASS)),
    ],
  },
  'linen-shirt': {
    backdrop: '#dac8b5',
    flat: true,
    draw: (c) => [
      line('M300 128v-22c26-12 18-42 0-42q-16 0-18 16', BRASS, 5),
      lifted(
        mirrored(
          solid(
            'M192 164c-28 14-38 50-46 96l-26 172 48 10 44-186Z',
            c.base,
            'soft',
            WEAVE,
            blurred(line('M196 230l-34 170M150 290l26 22', c.deep, 7, 0.35)),
          ),
          solid('M120 422l50 9-6 36-49-9Z', c.light, 'soft'),
          fill(oval(153, 446, 3), c.deep),
        ),
        solid(
          'M262 134h76l72 30c-8 60-10 90-8 130l8 190c-40 36-180 36-220 0l8-190c2-40 0-70-8-130Z',
          c.base,
          'soft',
          WEAVE,
          blurred(
            line('M226 290q12 100-4 200M372 320q-10 80 6 170M266 380l-6 120', c.deep, 6, 0.22),
            line('M246 240q10 120-4 250M346 330l4 160', '#fff', 8, 0.2),
          ),
          line('M289 180v340M311 180v340M326 240h52v52l-26 10-26-10ZM326 251h52', c.deep, 1.5, 0.4),
        ),
      ),
      fill('M262 128q38-12 76 0l-38 58Z', c.deep),
      fill('M274 140q26-10 52 0l-9 15h-34Z', OAK),
      lifted(
        mirrored(solid('M264 124c4 24 18 42 36 58l-36 26c-16-20-22-44-18-68Z', c.light, 'soft')),
      ),
      times(6, (i) => solid(oval(300, 212 + i * 52, 5.5), '#e9dabc', 'sphere')),
    ],
  },
  'wool-socks': {
    backdrop: '#d5dde3',
    flat: true,
    draw: (c) => [
      lifted(moved('translate(-38 -14) rotate(5 300 300)', sock(c))),
      lifted(moved('translate(74 12) rotate(-5 300 300)', sock(c))),
    ],
  },
  'ribbed-beanie': {
    backdrop: '#ecdfd3',
    flat: true,
    draw: (c) => [
      lifted(
        solid(
          'M162 390c-6-130 44-212 138-212s144 82 138 212Z',
          c.base,
          'sphere',
          times(19, (i) => {
            const rib = `M${282 + i * 2} 176Q${150 + i * 16.7} 206 ${165 + i * 15} 392`
            return line(rib, c.deep, 4, 0.35) + moved('translate(6)', line(rib, c.light, 3, 0.3))
          }),
          blurred(line('M160 372q140-22 280 0', c.deep, 14, 0.7)),
        ),
        solid(oval(300, 146, 41), c.base, 'sphere'),
        times(150, (i) =>
          moved(
            `rotate(${i * 47} 300 146)`,
            line(`M300 ${144 - ((i * 7) % 34)}v-11`, [c.base, c.light, c.dark][i % 3] ?? c.base, 4),
          ),
        ),
        solid(
          'M150 386q0-12 14-14 136-20 272 0 14 2 14 14v88q0 12-14 14-136 16-272 0-14-2-14-14Z',
          c.base,
          'cylinder',
          times(
            20,
            (i) =>
              line(`M${157 + i * 15} 356v150`, c.deep, 5, 0.35) +
              line(`M${164 + i * 15} 356v150`, c.light, 3, 0.3),
          ),
        ),
      ),
      solid(box(352, 406, 54, 46, 4), '#b9814d', 'soft'),
      stitch(box(357, 411, 44, 36, 2), CREAM),
      label('H', 380, 437, 21, '#5c3519'),
    ],
  },
}
