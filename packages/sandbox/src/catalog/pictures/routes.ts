import { Hono } from 'hono'
import { plainError } from '../../kernel/errors'
import { PICTURE_SIZE } from '../images'
import type { CatalogState } from '../state'
import { drawPicture } from './draw'

const LARGEST_SIDE = 5000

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
    const svg = drawPicture(state, id, readSize(c.req.param('transformation')))
    if (!svg) throw plainError(404, `There is no picture with the id "${id}".`)
    return c.body(svg, 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': 'public, max-age=3600',
    })
  })
}
