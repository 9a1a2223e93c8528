import { Hono } from 'hono'
import { plainError } from '../../kernel/errors'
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
const LARGEST_SIDE = 5000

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

function findPicture(state: CatalogState, id: string): [Drawing, ColorName] {
  const [name = ''] = id.split('_')
  const drawing = DRAWINGS.get(name)
  const color = COLOR_NAMES.find((each) => pictureId(name, each) === id)
  if (drawing && color) return [drawing, color]
  if (state.addedMedia.has(id)) return [placeholder, 'Oat']
  throw plainError(404, `There is no picture with the id "${id}".`)
}

/** The size that a URL's transformation asks for. `fit` keeps the shape and never enlarges. */
function readSize(transformation: string | undefined): [width: number, height: number] {
  if (!transformation) return [PICTURE_SIZE, PICTURE_SIZE]
  const [, mode, settings = ''] =
    /^(?:crop\/[^/]+\/)?(fit|fill)\/([^/]+)\/[^/]+$/.exec(transformation) ?? []
  const side = (key: string): number =>
    Number(new RegExp(`(?:^|,)${key}_(\\d+)(?:,|$)`).exec(settings)?.[1])
  const [width, height] = [side('w'), side('h')]
  if (![width, height].every((each) => each >= 1 && each <= LARGEST_SIDE)) {
    throw plainError(
      400,
      `Expected fit or fill, w_ and h_ from 1 to ${LARGEST_SIDE}, and a file name.`,
    )
  }
  const fitted = Math.min(width, height, PICTURE_SIZE)
  return mode === 'fill' ? [width, height] : [fitted, fitted]
}

/** Pictures are SVG whatever extension the URL has, and a crop is ignored. */
export function pictureRoutes(state: CatalogState): Hono {
  return new Hono().on('GET', ['/:id', '/:id/v1/:transformation{.+}'], (c) => {
    const id = c.req.param('id') ?? ''
    const { sourceUrl, upload } = state.addedMedia.get(id) ?? {}
    if (upload) {
      // An SVG file could otherwise run scripts on the origin of the hosted pages.
      const headers = { 'Content-Type': upload.type, 'Content-Security-Policy': 'sandbox' }
      return c.body(upload.bytes, 200, headers)
    }
    // The sandbox downloads nothing, so a browser gets an imported picture from where it was.
    if (sourceUrl) return c.redirect(new URL(sourceUrl).href)
    const [drawing, color] = findPicture(state, id)
    const size = readSize(c.req.param('transformation'))
    return c.body(renderScene(drawing, tonesOf(COLORS[color]), ...size), 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': 'public, max-age=3600',
    })
  })
}
