import { isInBrowser } from '../../kernel/runtime'
import type { CatalogState } from '../state'
import { drawPicture } from './draw'

/** By picture id. A blob lasts as long as the page, so sandboxes share them. */
const blobUrls = new Map<string, string>()

function blobUrl(state: CatalogState, id: string): string | undefined {
  const known = blobUrls.get(id)
  if (known) return known
  const { bytes = drawPicture(state, id), type = 'image/svg+xml' } =
    state.addedMedia.get(id)?.upload ?? {}
  if (!bytes) return undefined
  const url = URL.createObjectURL(new Blob([bytes], { type }))
  blobUrls.set(id, url)
  return url
}

/** An `<img>` does not load through `sandbox.fetch`, so in a browser a picture is a blob. */
export function pictureUrls(state: CatalogState): (id: string) => string {
  return (id) => {
    const path = `/media/${encodeURIComponent(id)}`
    const local = isInBrowser() && (state.addedMedia.get(id)?.sourceUrl ?? blobUrl(state, id))
    // A resizing step that is appended to the URL becomes part of the fragment, and does no harm.
    return local ? `${local}#${path}` : state.context.origin() + path
  }
}
