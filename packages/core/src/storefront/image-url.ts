import { usageError } from '../errors/error'
import { type OptionNames, refuseUnknown, requireText } from '../values/arguments'
import type { Image, ImageUrlOptions } from './types'

const OPTIONS: OptionNames<ImageUrlOptions> = {
  width: true,
  height: true,
  mode: true,
  crop: true,
  quality: true,
  format: true,
}
const MAX_SIDE = 5000
/**
 * An identifier, a URL on the image host, or a bare media id. It captures the media id. Older ids
 * have no `~mv2`, and their run of hexadecimal digits tells them from a file name.
 */
const HOSTED_IMAGE =
  /^(?:wix:image:\/\/v1\/|(?:https?:)?\/\/static\.wixstatic\.com\/media\/|(?=(?:\w+~mv\d|(?:[\da-f]{6}|nsplsh)_[\da-f]{6}|[\da-f]{32})[\w.]*$))([^/?#]+)/
const HOSTED_VIDEO = /^wix:video:\/\/v1\/([^/?#]+).*/s

function wholePixels(value: number, name: string, least = 1): number {
  if (!(Number.isFinite(value) && value >= least)) {
    throw usageError(`${name} must be a number, at least ${least}`)
  }
  return Math.round(value)
}

/** Width over height, or `NaN` where the picture does not tell. */
function aspectOf({ url = '', width, height }: Partial<Image>): number {
  const [, originWidth, originHeight] = /originWidth=(\d+)&originHeight=(\d+)/.exec(url) ?? []
  return (
    (Number(width ?? originWidth) || Number.NaN) / (Number(height ?? originHeight) || Number.NaN)
  )
}

/** Completes a size from the picture's shape, and shrinks it to what the image host allows. */
function sizeOf({ width, height }: ImageUrlOptions, aspect: number): string {
  if (width !== undefined) wholePixels(width, 'width')
  if (height !== undefined) wholePixels(height, 'height')
  const across = width ?? ((height ?? 0) * aspect || MAX_SIDE)
  const down = height ?? ((width ?? 0) / aspect || MAX_SIDE)
  const scale = Math.min(1, MAX_SIDE / Math.max(across, down))
  return `w_${Math.round(across * scale) || 1},h_${Math.round(down * scale) || 1}`
}

/**
 * Gives a URL that a browser can load, resized by Wix's image host. Without options it is
 * the original. A picture on any other host, such as the sandbox, keeps its URL.
 *
 * @example
 * imageUrl(image, { width: 400, height: 400, mode: 'fill' })
 * @param image - A picture, its URL, a `wix:image://` or `wix:video://` identifier, or a media id.
 * @throws A `usage` error for a picture without a URL, or a size that is no positive number.
 */
export function imageUrl(image: Partial<Image> | string, options: ImageUrlOptions = {}): string {
  refuseUnknown(options, OPTIONS)
  const picture = typeof image === 'string' ? { url: image } : image
  const url = picture?.url
  requireText(url, "The image's URL")
  const mediaId = HOSTED_IMAGE.exec(url)?.[1]
  if (!mediaId) {
    return url.replace(HOSTED_VIDEO, 'https://video.wixstatic.com/video/$1/720p/mp4/file.mp4')
  }

  const original = `https://static.wixstatic.com/media/${mediaId}`
  const { width, height, crop, format, quality } = options
  const extension = /\.(\w+)$/.exec(mediaId)?.[1] ?? 'jpg'
  if ((width ?? height ?? crop ?? format ?? quality) === undefined || extension === 'svg') {
    return original
  }

  const steps: string[] = []
  if (crop) {
    const sides = (['x', 'y', 'width', 'height'] as const).map(
      (name, index) => `${name[0]}_${wholePixels(crop[name], `crop.${name}`, index < 2 ? 0 : 1)}`,
    )
    steps.push(`crop/${sides.join()}`)
  }
  const size = sizeOf(
    (width ?? height) === undefined && crop ? crop : options,
    aspectOf(crop ?? picture),
  )
  const settings = `q_${Math.min(wholePixels(quality ?? 80, 'quality'), 100)}${format ? '' : ',enc_auto'}`
  // A crop can only be followed by a fill, and a fill needs both sides.
  const fill = crop || (options.mode === 'fill' && width && height)
  steps.push(fill ? `fill/${size},al_c,${settings}` : `fit/${size},${settings}`)
  return `${original}/v1/${steps.join('/')}/file.${format ?? extension}`
}
