import { onTestFinished, vi } from 'vitest'
import { openCatalog } from './catalog'

export const STORES = '/stores/v3'
export const treeReference = { appNamespace: '@wix/stores' }

export function variantOf(amount: string, more = {}, choices: Record<string, string> = {}) {
  return {
    price: { actualPrice: { amount } },
    choices: Object.entries(choices).map(([optionName, choiceName]) => ({
      optionChoiceNames: { optionName, choiceName, renderType: 'TEXT_CHOICES' },
    })),
    ...more,
  }
}

export function optionOf(name: string, ...choices: string[]) {
  return {
    name,
    optionRenderType: 'TEXT_CHOICES',
    choicesSettings: {
      choices: choices.map((each) => ({ name: each, choiceType: 'CHOICE_TEXT' })),
    },
  }
}

export function productOf(name: string, more = {}, variants = [variantOf('10')]) {
  return {
    name,
    productType: 'PHYSICAL',
    physicalProperties: {},
    variantsInfo: { variants },
    ...more,
  }
}

/** Each result of a bulk answer as `true` or its error code. */
export function outcomesOf({ results }) {
  return results.map(({ itemMetadata }) => itemMetadata.error?.code ?? itemMetadata.success)
}

/** A V3 store without quirks, whose time moves only when its clock is advanced. */
export async function openBackOffice(options = {}) {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const shop = await openCatalog({ catalog: 'v3', quirks: false, ...options })
  const { merchant, send, sandbox } = shop
  const fields = [
    'MERCHANT_DATA',
    'MEDIA_ITEMS_INFO',
    'INFO_SECTION',
    'PLAIN_DESCRIPTION',
    'DIRECT_CATEGORIES_INFO',
    'VARIANT_OPTION_CHOICE_NAMES',
    'DISCOUNT_INFO',
  ]
  const get = async (slug: string) =>
    (await merchant(`${STORES}/products/slug/${slug}?fields=${fields.join('&fields=')}`)).body
      .product
  return {
    ...shop,
    get,
    create: (product: object, path = 'products') => merchant(`${STORES}/${path}`, { product }),
    /** Updates a product at its present revision, with changes that may depend on it. */
    async update(slug: string, changes, path = 'products') {
      const now = await get(slug)
      const given = typeof changes === 'function' ? changes(now) : changes
      return send('PATCH', `${STORES}/${path}/${now.id}`, {
        product: { revision: now.revision, ...given },
      })
    },
    async itemsOf(slug: string) {
      const query = { filter: { productId: (await get(slug)).id } }
      return (await merchant(`${STORES}/inventory-items/query`, { query })).body.inventoryItems
    },
    /** Starts a job, lets it finish, and gives it. */
    async runJob(path: string, body: object) {
      const { jobId } = (await merchant(`${STORES}/bulk/${path}`, body)).body
      sandbox.clock.advance(200)
      return (await merchant(`/async-jobs/v1/async-jobs/${jobId}`)).body.job
    },
  }
}
