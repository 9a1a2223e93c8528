import type { Context } from '../kernel/context'
import type { Picture, Product } from './model'
import { quirk } from './quirks'
import type { CatalogState } from './state'

/** The sandbox fetches nothing, so the URL alone decides. */
export function canFetch({ settings, origin }: Context, url: string): boolean {
  return url.startsWith(`${origin()}/media/`) || url.search(settings.unreachablePictures) < 0
}

function isLost({ context, addedMedia }: CatalogState, { id, url }: Picture): boolean {
  return url ? !canFetch(context, url) : Boolean(addedMedia.get(id)?.hasFailed)
}

/** What a picture that was just attached turns into, if anything. */
function imported(state: CatalogState, picture: Picture): Picture[] {
  const { url, isImporting, ...file } = picture
  if (isLost(state, picture)) return []
  state.addedMedia.set(file.id, { sourceUrl: url })
  state.library.addFile({ id: file.id, sourceUrl: url, displayName: file.displayName, readyAt: 0 })
  return [file]
}

/**
 * Wix fetches a product's new pictures after it has answered. One that it cannot fetch goes without
 * an error. Guess: importing a product's pictures takes as long as reads lag, and raises no
 * revision and no event.
 */
export function importPictures(state: CatalogState, product: Product, before: Picture[]): void {
  const known = new Set(before.map(({ id }) => id))
  const changes = (picture: Picture): boolean =>
    !known.has(picture.id) && (picture.isImporting || isLost(state, picture))
  const added = new Set(product.media.filter(changes).map(({ id }) => id))
  if (added.size === 0) return
  const { clock, settings } = state.context
  const writtenAt = clock.now()

  function finish(): void {
    if (!state.products.get(product.id)) return
    state.products.update(product, () => {
      product.media = product.media.flatMap((each) =>
        added.has(each.id) ? imported(state, each) : [each],
      )
    })
  }
  state.jobs.later(writtenAt + quirk(settings, 'readLag'), () =>
    state.lag.behind(finish, writtenAt),
  )
}
