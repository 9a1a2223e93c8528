import { BRASS, CREAM, INK, LEAF, LEATHER, mix, OAK, type Tones, tonesOf } from './palette'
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
  times,
  tube,
  WEAVE,
} from './shapes'

function check(c: Tones): string {
  return times(
    5,
    (i) =>
      fill(box(112 + i * 84, 0, 34, 600), CREAM, 0.26) +
      fill(box(166 + i * 84, 0, 4, 600), c.deep, 0.4) +
      fill(box(0, 150 + i * 84, 600, 34), CREAM, 0.26) +
      fill(box(0, 204 + i * 84, 600, 4), c.deep, 0.4),
  )
}

function sprig(angle: number, length: number): string {
  const leaves = times(6, (i) =>
    leaf(
      0,
      -length + i * 22,
      i === 0 ? 0 : (i % 2) * 110 - 55,
      40 + i * 2,
      i % 2 ? '#7f9c83' : '#98b09a',
    ),
  )
  return moved(`translate(300 270) rotate(${angle})`, line(`M0 0V${-length}`, '#6d6a4b', 3), leaves)
}

function tassel(x: number, y: number, angle: number): string {
  return moved(
    `translate(${x} ${y}) rotate(${angle})`,
    times(7, (i) =>
      line(`M0 6L${i * 4 - 12} ${42 - Math.abs(i - 3) * 2}`, i % 2 ? '#d9c9a8' : '#efe3c8', 4),
    ),
    solid(oval(0, 4, 9), '#efe3c8', 'sphere'),
  )
}

export const living: Record<string, Drawing> = {
  'ceramic-table-lamp': {
    backdrop: '#d9dbd0',
    draw: (c) => [
      fill(oval(300, 240, 270, 230), 'url(#glow)', 0.85),
      shadow(300, 488, 78),
      solid(box(291, 270, 18, 50), BRASS, 'cylinder'),
      solid(
        'M274 308h52c0 22 72 36 72 104 0 38-22 62-46 76q-52 12-104 0c-24-14-46-38-46-76 0-68 72-82 72-104Z',
        c.base,
        'sphere',
        times(9, (i) => line(`M190 ${334 + i * 17}q110 30 220 0`, c.dark, 1.5, 0.3)),
      ),
      solid(
        'M236 96q64-10 128 0l88 176q-152 34-304 0Z',
        '#fbefd3',
        'soft',
        fill(oval(300, 220, 130, 100), 'url(#glow)'),
        times(18, (i) => fill(`M${236 + i * 7.2} 88h3.6L${148 + i * 18} 296h-9Z`, '#c79d5c', 0.24)),
      ),
      line('M148 272q152 34 304 0M236 96q64-10 128 0', '#dcc08c', 4),
    ],
  },
  'merino-throw': {
    backdrop: '#e7e4df',
    flat: true,
    draw: (c) => [
      lifted(tube('M84 132h432', tonesOf(OAK), 18)),
      lifted(
        times(30, (i) =>
          line(`M${178 + i * 9} 470q${(i % 3) * 3 - 3} 24 ${((i * 5) % 7) - 3} 46`, c.dark, 4),
        ),
        solid('M176 130h256c6 120 12 230 10 350q-134 8-268 0Z', c.dark, 'soft', check(c), WEAVE),
      ),
      lifted(
        times(31, (i) =>
          line(
            `M${152 + i * 9} 410q${(i % 3) * 3 - 3} 24 ${((i * 5) % 7) - 3} 48`,
            i % 4 ? c.base : c.light,
            4.5,
          ),
        ),
        solid(
          'M160 132q0-18 18-18h226q18 0 18 18c-4 100 8 190 4 288-50 10-90-6-138 0s-92 8-140 0c2-100 14-190 12-288Z',
          c.base,
          'soft',
          check(c),
          WEAVE,
          blurred(
            line('M226 150q-2 140-18 280M330 170q12 120 4 260M396 200l8 220', c.deep, 10, 0.3),
            line('M170 126h244M256 170q0 140-10 250M360 190l6 230', '#fff', 10, 0.25),
          ),
        ),
      ),
    ],
  },
  'cedar-candle': {
    backdrop: '#dcd6d2',
    draw: (c) => [
      fill(oval(300, 215, 190), 'url(#glow)', 0.8),
      shadow(300, 474, 112),
      solid(
        'M188 252h224v196c0 24-46 36-112 36s-112-12-112-36Z',
        c.base,
        'cylinder',
        fill(oval(300, 280, 130, 70), 'url(#glow)', 0.45),
        line('M184 446q116 50 232 0', c.deep, 14, 0.5),
        line('M206 290v140', '#fff', 6, 0.35),
      ),
      solid('M232 328q68 14 136 0v98q-68 14-136 0Z', CREAM, 'soft'),
      label('CEDAR', 301, 382, 23, INK),
      line('M284 394h32', BRASS, 1.5),
      label('SOY WAX', 301, 413, 9, LEATHER),
      fill(oval(300, 252, 112, 26), c.light),
      solid(
        oval(300, 252, 105, 21),
        c.dark,
        'soft',
        fill(oval(300, 263, 102, 21), '#fbe9c4'),
        fill(oval(300, 260, 44, 8), '#ffd98a'),
      ),
      line('M300 260v-22', INK, 3),
      fill('M302 168c4 26 18 38 16 56-2 26-36 26-36 0 0-20 14-32 20-56Z', '#ffb43d'),
      fill('M301 200c10 18 12 40-1 40s-9-22 1-40Z', '#fff7dc'),
    ],
  },
  'ribbed-vase': {
    backdrop: '#d9d5c7',
    draw: (c) => [
      shadow(300, 492, 74),
      fill(oval(300, 252, 34, 8), c.deep),
      sprig(-25, 160),
      sprig(3, 175),
      sprig(31, 150),
      solid(
        'M266 252q34 14 68 0c-14 56 66 78 66 156 0 38-20 66-46 84q-54 12-108 0c-26-18-46-46-46-84 0-78 80-100 66-156Z',
        c.base,
        'sphere',
        times(11, (i) => {
          const rib = `M${270 + i * 6} 250C${276 + i * 4.8} 310 ${203 + i * 19.4} 330 ${203 + i * 19.4} 408q0 52 ${(5 - i) * 9.4} 92`
          return line(rib, c.deep, 3, 0.22) + moved('translate(4)', line(rib, '#fff', 2.5, 0.3))
        }),
      ),
      line('M266 252q34 14 68 0', c.light, 4),
    ],
  },
  'striped-cushion': {
    backdrop: '#dfe3dc',
    draw: (c) => [
      shadow(300, 472, 165),
      solid(
        'M136 146c50 20 100 6 164 6s114 14 164-6c-14 50 12 100 12 164s-20 110-6 158c-50-10-100 12-170 12s-120-22-170-12c14-48-6-94-6-158s26-114 12-164Z',
        '#f1e7d2',
        'sphere',
        times(5, (i) => {
          const stripe = (shift: number): string =>
            `M${180 + i * 60 + shift} 140q${(i - 2) * 24} 170 0 340`
          return line(stripe(0), c.base, 24) + line(stripe(-20) + stripe(20), c.base, 3)
        }),
        WEAVE,
        blurred(line('M140 150l58 56M460 150l-58 56M134 464l60-48M466 464l-60-48', INK, 6, 0.3)),
      ),
      tassel(136, 148, 28),
      tassel(464, 148, -28),
      tassel(132, 466, 62),
      tassel(468, 466, -62),
    ],
  },
  'oak-wall-clock': {
    backdrop: '#cfd9d6',
    flat: true,
    draw: (c) => [
      lifted(
        solid(
          oval(300, 298, 186),
          c.base,
          'soft',
          times(4, (i) => line(oval(300 + (i % 2), 298, 168 + i * 5), c.deep, 1, 0.25)),
        ),
      ),
      solid(
        oval(300, 298, 164),
        '#fbf7ee',
        'gloss',
        blurred(line(oval(307, 307, 174), INK, 14, 0.3)),
      ),
      times(60, (i) =>
        moved(
          `rotate(${i * 6} 300 298)`,
          i % 5 ? line('M300 150v6', INK, 1.2, 0.5) : line('M300 150v16', INK, 3.5),
        ),
      ),
      label('12', 301, 200, 30, INK),
      label('3', 412, 308, 30, INK),
      label('6', 301, 418, 30, INK),
      label('9', 190, 308, 30, INK),
      lifted(
        line('M312 306l-80-54', INK, 9),
        line('M286 307l122-76', INK, 6),
        line('M307 276l-44 142', '#c2552f', 2.5),
      ),
      solid(oval(300, 298, 9), BRASS, 'sphere'),
    ],
  },
  'seagrass-basket': {
    backdrop: '#e9dcd4',
    draw: (c) => [
      shadow(300, 478, 122),
      tube('M262 196c-4-84 80-84 76 0', tonesOf(mix(LEATHER, INK, 0.25)), 12),
      solid(
        oval(300, 218, 150, 34),
        c.deep,
        'soft',
        times(4, (i) => line(oval(300, 228 + i * 14, 148, 34), c.dark, 8)),
      ),
      line(oval(300, 218, 150, 34), c.base, 13),
      solid(
        'M146 220a154 34 0 0 0 308 0c12 90-2 176-34 238-36 38-204 38-240 0-32-62-46-148-34-238Z',
        c.dark,
        'cylinder',
        times(16, (i) => {
          const coil = `M132 ${214 + i * 16}q168 ${92 - i} 336 0`
          const color = i > 10 ? '#f2e9d6' : i === 8 ? '#4a4038' : c.base
          return `${line(coil, color, 13.5)}<g stroke-linecap="butt" stroke-dasharray="3 17" stroke-dashoffset="${i * 10}">${line(coil, c.deep, 14, 0.35)}</g>`
        }),
      ),
      line('M150 218a150 34 0 0 0 300 0', c.light, 13),
      tube('M256 292c-14-118 102-118 88 0', tonesOf(LEATHER), 14),
      fill(oval(256, 287, 4) + oval(344, 287, 4), BRASS),
    ],
  },
  'hillside-art-print': {
    backdrop: '#e8e3da',
    flat: true,
    draw: (c) => [
      lifted(solid(box(140, 88, 320, 420, 3), OAK, 'soft')),
      solid(
        box(153, 101, 294, 394),
        '#fdfaf3',
        'gloss',
        blurred(line('M153 495V101h294', INK, 7, 0.3)),
      ),
      solid(
        box(186, 136, 228, 312),
        '#f3d9b8',
        'soft',
        fill(oval(330, 244, 70), c.light, 0.35),
        fill(oval(330, 244, 46), c.base),
        fill('M180 306q56-66 122-16t120-12v180H180Z', '#d9a679'),
        fill('M180 326q70 34 130-4t112 0v140H180Z', '#9aa585'),
        fill('M180 372q60-52 130-6t112 6v90H180Z', LEAF),
        fill('M180 420q120-4 242-44v80H180Z', '#2f4a3f'),
        times(3, (i) => fill(oval(222 + i * 18, 330 + i * 3, 6, 26 - i * 5), '#2f4a3f')),
        line('M222 196q8-7 14 1 6-8 14-1M252 178q6-5 10 1 4-6 10-1', INK, 1.6),
      ),
      label('HILLSIDE', 301, 474, 10, INK),
    ],
  },
}
