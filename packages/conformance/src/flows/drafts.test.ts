import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import { createSandbox } from '@handcart/sandbox'
import { expect, it } from 'vitest'

async function managerOf(options) {
  const { apiKey, siteId, fetch } = await createSandbox(options)
  return createCatalogManager(createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch }))
}

async function exportOf(manager) {
  const drafts = []
  for await (const draft of manager.export({ notCopied: false })) drafts.push(draft)
  return drafts
}

it.each(['v1', 'v3'])(
  'a %s sandbox made of an export needs no sync, and exports the same',
  async (catalog) => {
    const products = await exportOf(await managerOf({ catalog }))
    const copy = await managerOf({ catalog, products })
    expect(await exportOf(copy)).toEqual(products)
    expect(await copy.sync(products, { dryRun: true })).toMatchObject({
      created: [],
      updated: [],
      failed: [],
    })
  },
)
