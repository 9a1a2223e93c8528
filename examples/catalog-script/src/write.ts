import type { ProductDraft } from '@handcart/core/merchant'
import { count, note, progressBar } from './output'
import type { Store } from './store'

/** Syncs with a progress bar, and throws if any product fails. */
export async function write(
  { manager, signal }: Store,
  label: string,
  drafts: ProductDraft[],
): Promise<void> {
  const bar = progressBar(label)
  const { failed, warnings } = await manager
    .sync(drafts, {
      onProgress(progress) {
        bar.update(progress)
        // Unlike the option `signal`, this lets requests under way finish, so the summary is exact.
        signal.throwIfAborted()
      },
    })
    .finally(bar.end)
  const names = new Map(drafts.map(({ handle, name }) => [handle, name]))
  for (const { handle, message } of [...warnings, ...failed])
    note(`${names.get(handle)}: ${message}`)
  if (failed.length) throw new Error(`${count(failed.length, 'product')} failed`)
}

/** The store for reading what a stopped command has done. */
export function afterInterrupt(store: Store): Store {
  const { signal } = new AbortController()
  return { ...store, client: store.client.withOptions({ signal }), signal }
}
