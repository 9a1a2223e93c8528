import type { Image } from '@handcart/core/storefront'
import { type ReactElement, useState } from 'react'
import { Picture } from '../ui/picture'

interface GalleryProps {
  name: string
  images: Image[]
  /** The picture of the choices made. It takes over whenever it changes. */
  featured?: Image
}

export function Gallery({ name, images, featured }: GalleryProps): ReactElement {
  const [picked, setPicked] = useState<{ image: Image; over?: string }>()
  if (picked && picked.over !== featured?.url) setPicked(undefined)
  const shown = picked?.image ?? featured

  return (
    <div className="gallery">
      <Picture
        image={shown}
        alt={shown?.altText || name}
        width={720}
        sizes="(min-width: 52rem) 50vw, 100vw"
        loading="eager"
      />
      {images.length > 1 && (
        <div className="thumbnails">
          {images.map((image, index) => (
            <button
              key={image.url}
              type="button"
              aria-label={`Picture ${index + 1} of ${images.length}`}
              aria-pressed={image.url === shown?.url}
              onClick={() => setPicked({ image, over: featured?.url })}
            >
              <Picture image={image} alt="" width={72} />
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
