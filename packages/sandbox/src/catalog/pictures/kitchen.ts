import { BRASS, CREAM, INK, LEAF, LEATHER, mix, OAK, tonesOf } from './palette'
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
} from './shapes'

function steam(x: number, y: number): string {
  return blurred(
    times(2, (i) => line(`M${x + i * 44} ${y - i * 10}c-26-30 24-46 0-84`, '#fff', 9, 0.8)),
  )
}

function lemon(x: number, y: number, angle: number): string {
  const outline =
    'M-60 0q2-8 10-11C-34-52 34-52 50-11q8 3 10 11-2 8-10 11C34 52-34 52-50 11q-8-3-10-11Z'
  return moved(`translate(${x} ${y}) rotate(${angle})`, solid(outline, '#f4cb45', 'sphere'))
}

function bean(x: number, y: number, angle: number): string {
  return moved(
    `translate(${x} ${y}) rotate(${angle})`,
    solid(oval(0, 0, 15, 10), '#5a3620', 'sphere'),
    line('M-13 1q7-5 13-1t13-1', '#2b170b', 2),
  )
}

export const kitchen: Record<string, Drawing> = {
  'stoneware-mug': {
    backdrop: '#efe4d6',
    draw: (c) => [
      shadow(275, 476, 112),
      tube('M378 270c104-30 116 138-6 134', c, 28),
      solid(
        'M160 225h230l-6 205c-2 34-40 54-109 54s-107-20-109-54Z',
        c.base,
        'cylinder',
        fill('M150 408q60 34 125 32t125-32v90H150Z', '#dcc3a0'),
        line('M150 408q60 34 125 32t125-32', c.dark, 4, 0.6),
        times(4, (i) => line(`M150 ${262 + i * 36}q125 56 250 0`, c.light, 3, 0.25)),
        times(70, (i) =>
          fill(
            oval(165 + ((i * i * 37) % 223), 250 + ((i * 71) % 229), 0.9 + (i % 3) * 0.4),
            c.deep,
            0.55,
          ),
        ),
      ),
      fill(oval(275, 225, 115, 30), c.light),
      solid(
        oval(275, 225, 106, 24),
        c.dark,
        'soft',
        fill(oval(275, 241, 100, 22), '#4a2a17'),
        line(oval(275, 241, 98, 21), '#b07c4c', 2),
      ),
      steam(255, 190),
    ],
  },
  'enamel-bowl': {
    backdrop: '#e6e9e4',
    draw: (c) => [
      shadow(300, 470, 110),
      solid('M228 440h144v22c-20 20-124 20-144 0Z', c.deep, 'cylinder'),
      solid(oval(300, 282, 185, 50), CREAM, 'soft'),
      line(oval(300, 282, 185, 50), '#22283a', 8),
      leaf(318, 240, 28, 84, LEAF),
      leaf(312, 240, -32, 66, LEAF),
      lemon(305, 258, -14),
      lemon(236, 296, 16),
      lemon(362, 296, -22),
      solid(
        'M115 282a185 50 0 0 0 370 0c-4 104-76 178-185 178S119 386 115 282Z',
        c.base,
        'sphere',
        blurred(line('M152 340q18 54 66 80', '#fff', 10, 0.55)),
      ),
      line('M115 282a185 50 0 0 0 370 0', '#22283a', 9),
      line('M135 302q34 19 100 24', '#fff', 2, 0.5),
    ],
  },
  'cast-iron-skillet': {
    backdrop: '#ecdcc8',
    flat: true,
    draw: (c) => [
      lifted(
        moved(
          'rotate(40 262 345)',
          solid(
            `M238 200c10-40 2-90-4-130-4-44 60-44 56 0-6 40-14 90-4 130Z${oval(262, 74, 10, 17)}`,
            c.base,
            'cylinder',
          ),
          line('M222 492q40 46 80 0', c.dark, 16),
          fill('M118 318l-26 27 26 27ZM406 318l26 27-26 27Z', c.base),
          fill(oval(262, 74, 10, 17), '#dcc8b0'),
        ),
      ),
      lifted(solid(oval(262, 345, 158), c.base, 'soft')),
      line(oval(262, 345, 153), c.light, 2, 0.6),
      moved('rotate(180 262 345)', solid(oval(262, 345, 146), c.deep, 'sphere')),
      solid(
        oval(262, 345, 120),
        c.dark,
        'soft',
        times(7, (i) => line(oval(262, 345, 20 + i * 15), c.light, 1, 0.1)),
      ),
      solid('M190 330c-4-44 40-66 78-56s72 16 70 62-26 78-72 76-72-40-76-82Z', '#fdf8ec', 'soft'),
      solid(oval(266, 338, 29), '#f6ac25', 'sphere'),
      line('M250 330q4-10 14-11', '#fff', 4, 0.8),
      times(3, (i) => leaf(312, 400, 30 + i * 62, 40, '#6f9a5a')),
    ],
  },
  'gooseneck-kettle': {
    backdrop: '#cfdad6',
    draw: (c) => [
      shadow(305, 474, 128),
      tube('M205 440c-84 6-50-96-58-150-4-30-18-40-42-36', c, 17),
      tube('M372 272l62-22', c, 14),
      tube('M432 248q22-6 30 16l36 104', tonesOf(LEATHER), 30),
      solid(
        'M232 250h146l50 196c4 24-50 38-123 38s-127-14-123-38Z',
        c.base,
        'cylinder',
        line('M176 440q129 56 258 0', c.deep, 2, 0.4),
      ),
      fill(oval(305, 250, 73, 16), c.dark),
      solid(oval(305, 245, 67, 14), c.light, 'cylinder'),
      fill(box(299, 218, 12, 28, 3), BRASS),
      solid('M281 194q24-10 48 0l-7 28q-17 7-34 0Z', LEATHER, 'cylinder'),
    ],
  },
  'house-blend-coffee': {
    backdrop: '#dfe2d3',
    draw: (c) => [
      shadow(305, 476, 125),
      fill('M392 142l36 84 4 230-40 26Z', c.deep),
      fill('M392 142l14 270-14 70Z', c.dark),
      solid(
        'M192 142h200c-2 50 8 90 6 150l-4 190H184c-8-110-4-220 2-260Z',
        c.base,
        'soft',
        blurred(line('M196 176l18 60M384 178l-20 50M190 470l34-24', c.deep, 5, 0.35)),
        fill(box(212, 246, 158, 188, 3), CREAM),
        fill('M261 322a30 30 0 0 1 60 0Z', '#c9653f'),
        fill('M228 334q32-34 68-8 28-22 58 8Z', '#3f5f4b'),
        label('HOUSE', 292, 368, 21, INK),
        label('BLEND', 292, 393, 21, INK),
        label('WHOLE BEAN', 292, 417, 9, LEATHER),
      ),
      solid(box(188, 124, 208, 40, 3), c.dark, 'soft'),
      fill(box(178, 150, 228, 9, 3), INK),
      shadow(160, 506, 30),
      shadow(440, 512, 30),
      bean(146, 500, -20),
      bean(178, 508, 24),
      bean(424, 506, 12),
      bean(456, 500, -38),
      bean(372, 522, -8),
    ],
  },
  'engraved-serving-board': {
    backdrop: '#d9e0e2',
    flat: true,
    draw: (c) => [
      lifted(
        moved(
          'rotate(18 300 310)',
          solid(
            'M274 92c0-38 52-38 52 0v62c0 26 14 30 48 34q42 6 42 50v254q0 38-38 38H222q-38 0-38-38V238q0-44 42-50c34-4 48-8 48-34Z',
            mix(c.base, OAK, 0.25),
            'soft',
            times(17, (i) =>
              line(
                `M${180 + i * 15} 50c${((i * 7) % 5) * 8 - 10} 160 ${((i * 3) % 4) * 9 - 24} 300 2 490`,
                i % 3 ? c.deep : c.light,
                1 + (i % 4) * 1.6,
                0.16,
              ),
            ),
            line(box(202, 210, 196, 302, 26), c.deep, 5, 0.35),
          ),
          fill(oval(300, 94, 11), '#d8cdbd'),
          label('Gather', 299, 459, 36, c.deep),
          label('Gather', 300, 460, 36, '#ecd3a8'),
        ),
      ),
      lifted(
        line('M250 372q44-70 122-96', '#55663f', 3),
        times(6, (i) =>
          leaf(
            262 + i * 21,
            356 - i * 22 + i * i * 1.3,
            i % 2 ? 112 : -4,
            54,
            i % 2 ? '#8da276' : '#a3b58b',
          ),
        ),
        solid(oval(336, 366, 17, 13), '#4a3040', 'sphere'),
        solid(oval(304, 384, 16, 13), '#9aa049', 'sphere'),
      ),
    ],
  },
  'glass-carafe': {
    backdrop: '#f0e3da',
    draw: (c) => [
      `<g opacity=".45">${shadow(262, 476, 100)}${shadow(424, 492, 48)}</g>`,
      solid(
        oval(262, 130, 40),
        OAK,
        'sphere',
        times(26, (i) =>
          fill(oval(226 + ((i * i * 13) % 73), 94 + ((i * 29) % 71), 1.4), LEATHER, 0.5),
        ),
      ),
      `<g opacity=".82">`,
      solid(
        'M218 148h88c-12 30-14 70-4 100 16 44 66 84 66 160 0 56-34 74-106 74s-106-18-106-74c0-76 50-116 66-160 10-30 8-70-4-100Z',
        c.light,
        'gloss',
        fill(box(150, 336, 230, 150), c.base),
        fill(oval(262, 336, 90, 13), c.light),
        line(oval(262, 336, 90, 13), '#fff', 2, 0.7),
        line('M170 452q92 44 184 0', c.dark, 10, 0.45),
        blurred(line('M306 250c20 50 70 96 58 190', c.deep, 9, 0.5)),
      ),
      solid(
        'M372 372h104l-10 112q-42 18-84 0Z',
        c.light,
        'gloss',
        fill(box(370, 418, 110, 80), c.base),
        fill(oval(424, 418, 48, 8), c.light),
        line('M380 476q44 16 88 0', c.dark, 9, 0.5),
      ),
      '</g>',
      line(oval(424, 372, 52, 9), c.base, 3),
      line('M218 148q44 14 88 0', c.base, 5),
      line('M222 282c-22 36-44 70-44 122M236 180q4 26 0 52M388 392l5 66', '#fff', 6, 0.8),
    ],
  },
  'porcelain-teapot': {
    backdrop: '#eee3cf',
    draw: (c) => [
      shadow(315, 474, 108),
      tube('M222 286c-34-196 220-196 186 0', tonesOf(OAK), 15),
      `<g stroke-linecap="butt" stroke-dasharray="2 7">${line('M258 158q57-38 114 0', LEATHER, 16, 0.6)}</g>`,
      solid('M200 340c-40 0-36-50-66-62l-34 4c32 26 18 128 104 142Z', c.base, 'soft'),
      solid('M245 456h140v14c-24 16-116 16-140 0Z', '#dcc9ab', 'cylinder'),
      solid(
        'M250 262h130c48 22 74 62 74 108 0 62-56 100-139 100s-139-38-139-100c0-46 26-86 74-108Z',
        c.base,
        'sphere',
        times(3, (row) =>
          times(11, (i) =>
            fill(
              oval(
                315 + Math.round(136 * Math.sin((i - 5 + (row % 2) / 2) * 0.28)),
                358 + row * 24 + Math.round(22 * Math.cos((i - 5 + (row % 2) / 2) * 0.28)),
                4,
              ),
              CREAM,
              0.9,
            ),
          ),
        ),
        blurred(line('M212 334q10-30 38-44', '#fff', 11, 0.6)),
      ),
      fill(oval(315, 264, 70, 14), c.deep),
      solid('M250 260c14-36 116-36 130 0-20 16-110 16-130 0Z', c.base, 'sphere'),
      solid(oval(315, 224, 15), c.base, 'sphere'),
      line(oval(223, 286, 7) + oval(407, 286, 7), BRASS, 4),
    ],
  },
}
