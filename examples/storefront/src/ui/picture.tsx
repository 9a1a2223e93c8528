import { ProductImage, type ProductImageProps } from '@handcart/react'
import type { ReactElement } from 'react'

/** A square picture, or a blank square for a product that has none. */
export function Picture(props: Omit<ProductImageProps, 'height'>): ReactElement {
  return (
    <ProductImage
      className="picture"
      height={props.width}
      fallback={<span className="picture" />}
      {...props}
    />
  )
}
