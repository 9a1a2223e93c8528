import { ProductImage, type ProductImageProps } from '@handcart/react'
import type { ReactElement } from 'react'

/** A square that keeps its place when there is no picture, or when it fails to load. */
export function Picture(props: ProductImageProps): ReactElement {
  return (
    <span className="picture">
      <ProductImage alt="" {...props} />
    </span>
  )
}
