import { chunksOf, inParallel } from './batches'
import { asJson, toDraft } from './describe'
import type { Feature, ProductDraft } from './draft-types'
import type { Run } from './run'
import { type Stored, withoutSale } from './store'

export async function* exportDrafts(
  { store, categories }: Run,
  handles: string[] | undefined,
  withFeatures: boolean,
): AsyncGenerator<ProductDraft> {
  const directory = await categories()
  for await (const page of chunksOf(store.read(directory, { handles, withStock: true }), 100)) {
    const features = new Map<Stored, Feature[]>()
    if (withFeatures)
      await inParallel(page, async (stored) =>
        features.set(stored, await store.readFeatures(stored)),
      )
    for (const stored of page) {
      const notCopied = features.get(stored)
      yield asJson({
        ...toDraft(withoutSale(store, stored), stored.digits, directory),
        currency: stored.currency,
        notCopied: notCopied?.length ? notCopied : undefined,
      })
    }
  }
}
