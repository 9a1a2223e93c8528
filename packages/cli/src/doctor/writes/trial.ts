import { setTimeout as delay } from 'node:timers/promises'
import { apiKeyStrategy, type Client, createClient } from '@handcart/core'
import { files, inventoryItemsV3, productsV3Admin } from '@handcart/core/merchant'
import { catalogVersioning, products } from '@handcart/core/stores'
import type { StoreSettings } from '../../store'
import { TIMEOUT_MS } from '../visit'
import { PATIENCE } from './patience'

const modules = { catalogVersioning, files, inventoryItemsV3, products, productsV3Admin }

/** What the trial has made. A `mayHave…` is set before a write, whose answer can be lost. */
export interface Made {
  mayHaveProduct?: true
  productId?: string
  /** Catalog V3 keeps a product's brand and options when the product is deleted. */
  mayHaveBrand?: true
  brandId?: string
  mayHaveOption?: true
  optionId?: string
  mayHaveUpload?: true
  /** Wix may be making a copy of the uploaded file. */
  mayBeImporting?: boolean
  fileIds: Set<string>
}

/** One hidden product's life in the store. */
export interface Trial {
  client: Client<typeof modules>
  /** The name of everything that it makes. Nothing else in the store has it. */
  name: string
  /** Aborts on Ctrl-C. Requests run to their end, so that the cleanup knows what they made. */
  signal: AbortSignal
  secrets: string[]
  version?: 'v1' | 'v3'
  /** When the product's creation was answered, by `performance.now()`. */
  createdAt?: number
  /** Set once reads have found the product. */
  isReadable?: true
  /** Of the latest write to a Catalog V3 product. */
  revision?: string
  made: Made
}

export function startTrial({ apiKey, siteId, baseUrl }: StoreSettings, signal: AbortSignal): Trial {
  const auth = apiKeyStrategy({ apiKey, siteId })
  return {
    client: createClient({ auth, modules, baseUrl, timeoutMs: TIMEOUT_MS }),
    name: `handcart-doctor-${crypto.randomUUID().slice(0, 8)}`,
    signal,
    secrets: [apiKey, siteId],
    made: { fileIds: new Set() },
  }
}

/** Reads until there is something to find. Gives `undefined` if that takes longer than `ms`. */
export async function waitFor<Found>(
  read: () => Promise<Found | undefined | false>,
  ms: number,
  signal?: AbortSignal,
): Promise<Found | undefined> {
  const deadline = performance.now() + ms
  for (;;) {
    const found = await read()
    if (found) return found
    if (performance.now() >= deadline) return undefined
    await delay(PATIENCE.betweenReads, undefined, { signal })
  }
}
