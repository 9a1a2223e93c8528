import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import type { Sandbox, SandboxOptions } from '@handcart/sandbox'
import { readCatalogFile } from './catalog-file/read'
import { destinationOf } from './catalog-file/reading'
import type { FileFlags } from './csv/table'
import { InputError } from './input-error'

export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  // The other commands start sooner without it.
  const { createSandbox } = await import('@handcart/sandbox')
  try {
    return await createSandbox(options)
  } catch (error) {
    throw error instanceof TypeError ? new InputError(error.message) : error
  }
}

/** A sandbox with a file's products and pictures, and the file's notes. */
export async function openSandboxWithFile(
  options: SandboxOptions,
  path: string,
  flags: FileFlags,
): Promise<{ sandbox: Sandbox; notes: string[]; pictureFiles: string[] }> {
  const { catalog, currency } = options
  const { apiKey, siteId, fetch } = await openSandbox({ catalog, currency, products: [] })
  const client = createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
  const emptyStore = createCatalogManager(client)
  const destination = destinationOf(emptyStore)
  let currencyMattered = false
  const file = await readCatalogFile(path, flags, {
    ...destination,
    getCurrency() {
      currencyMattered = true
      return destination.getCurrency()
    },
  }).catch((error) => {
    if (error instanceof InputError && currencyMattered && !currency)
      error.message += " The sandbox's currency is USD unless you pass --currency."
    throw error
  })

  const pictures: NonNullable<SandboxOptions['pictures']>[number][] = []
  for (const { standIn: id, displayName: name, mimeType: type, read } of file.pictures) {
    pictures.push({ id, name, type, bytes: await read() })
  }
  try {
    const sandbox = await openSandbox({ ...options, products: file.drafts, pictures })
    const pictureFiles = file.pictures.flatMap(({ files }) => [...files])
    return { sandbox, notes: file.notes, pictureFiles }
  } catch (error) {
    // The sandbox stops at the first mistake, and a dry run finds those of every product.
    file.refuse((await emptyStore.sync(file.drafts, { dryRun: true })).failed)
    throw error
  }
}
