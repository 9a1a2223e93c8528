import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import type { Sandbox, SandboxOptions } from '@handcart/sandbox'
import type { CatalogFile } from './catalog-file/read'
import { InputError } from './input-error'

const REFUSED_DRAFT = /^createSandbox: products\[(\d+)\][. ](.*) \(handle ".*"\)$/s

/** Creates a sandbox. If it refuses the products of `file`, the error names their cells. */
export async function openSandbox(options: SandboxOptions, file?: CatalogFile): Promise<Sandbox> {
  // The other commands start sooner without it.
  const { createSandbox } = await import('@handcart/sandbox')
  try {
    return await createSandbox(options)
  } catch (error) {
    if (!(error instanceof TypeError)) throw error
    const [, index, message] = REFUSED_DRAFT.exec(error.message) ?? []
    const refused = file?.drafts[Number(index)]
    if (refused && message) {
      // The sandbox stops at the first mistake, and a dry run finds those of every product.
      const { apiKey, siteId, fetch } = await createSandbox({ ...options, products: [] })
      const client = createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
      const { failed } = await createCatalogManager(client).sync(file.drafts, { dryRun: true })
      file.refuse([{ handle: refused.handle, message }, ...failed])
    }
    throw new InputError(error.message)
  }
}
