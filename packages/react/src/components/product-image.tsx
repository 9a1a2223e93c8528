import { type Image, type ImageUrlOptions, imageUrl } from '@handcart/core/storefront'
import type { ImgHTMLAttributes, ReactElement, ReactNode } from 'react'

export interface ProductImageProps
  extends Omit<ImgHTMLAttributes<HTMLImageElement>, 'src' | 'srcSet' | 'width' | 'height'>,
    Pick<ImageUrlOptions, 'mode' | 'quality'> {
  image: Image | null | undefined
  /** In CSS pixels. With `sizes`, the widest that the picture is shown. */
  width: number
  /** With it, the picture is trimmed to this shape. Without, it keeps its own. */
  height?: number
  /** Rendered when there is no image. */
  fallback?: ReactNode
}

const MAX_SIDE = 5000

/**
 * A lazy `<img>` with resized copies in its `srcset`. Give `sizes` when its width follows the
 * page's. It is unstyled, and passes other props on.
 */
export function ProductImage(props: ProductImageProps): ReactElement {
  const { image, width, height, mode = height ? 'fill' : 'fit', quality, fallback, ...rest } = props
  if (!image?.url) return <>{fallback}</>

  const resized = (scale: number): string | undefined =>
    imageUrl(image, {
      width: Math.ceil(width * scale),
      height: height && Math.ceil(height * scale),
      mode,
      quality,
    })
  const src = resized(1)
  const copies = (rest.sizes ? [0.25, 0.5, 0.75, 1, 1.5, 2] : [1, 2, 3])
    .filter((scale) => scale * Math.max(width, height ?? 0) <= MAX_SIDE)
    .map(
      (scale) => `${resized(scale)} ${rest.sizes ? `${Math.ceil(width * scale)}w` : `${scale}x`}`,
    )
  const ownHeight = image.width && image.height && Math.round((width * image.height) / image.width)

  return (
    // `src` comes last: React 18 sets attributes in order, and a browser may fetch it at once.
    <img
      loading="lazy"
      decoding="async"
      width={width}
      height={height ?? ownHeight}
      {...rest}
      alt={rest.alt ?? image.altText ?? ''}
      // A picture from another host comes back unchanged, and has no copies to offer.
      srcSet={src === resized(0.5) ? undefined : copies.join(', ')}
      src={src}
    />
  )
}
