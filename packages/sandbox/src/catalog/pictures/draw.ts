import { PICTURE_SIZE } from '../images'
import type { CatalogState } from '../state'
import { apparel } from './apparel'
import { deskAndGarden } from './desk-and-garden'
import { kitchen } from './kitchen'
import { living } from './living'
import { COLORS, type ColorName, pictureId, tonesOf } from './palette'
import { renderScene } from './scene'
import { box, type Drawing, fill, lifted, oval, solid } from './shapes'

const DRAWINGS = new Map(Object.entries({ ...kitchen, ...living, ...apparel, ...deskAndGarden }))
const COLOR_NAMES = Object.keys(COLORS) as ColorName[]

/** Stands in for a picture that a merchant added. */
const placeholder: Drawing = {
  backdrop: '#ebe6dd',
  flat: true,
  draw: (c) => [
    lifted(
      solid(
        box(180, 205, 240, 190, 16),
        c.light,
        'soft',
        fill('M170 395l95-105 60 62 35-34 70 77Z', c.dark),
        fill(oval(365, 258, 20), '#fff'),
      ),
    ),
  ],
}

/** The SVG of a sample picture, or the placeholder for one that was added. */
export function drawPicture(
  { addedMedia }: CatalogState,
  id: string,
  [width, height] = [PICTURE_SIZE, PICTURE_SIZE],
): string | undefined {
  const [name = ''] = id.split('_')
  const drawing = DRAWINGS.get(name)
  const color = COLOR_NAMES.find((each) => pictureId(name, each) === id)
  if (drawing && color) return renderScene(drawing, tonesOf(COLORS[color]), width, height)
  if (addedMedia.has(id)) return renderScene(placeholder, tonesOf(COLORS.Oat), width, height)
  return undefined
}
