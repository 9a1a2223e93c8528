import type { AnyClient } from '../../../client/types'
import { fingerprint } from '../../../values/fingerprint'
import { brandsV3 } from '../../brands-v3'
import { infoSectionsV3 } from '../../info-sections-v3'
import { ribbonsV3 } from '../../ribbons-v3'
import type { BulkResponse } from '../../types/bulk'
import type { Round } from '../apply/round'
import { chunks, groupBy } from '../batches'
import type { InfoSectionDraft } from '../draft-types'
import { touches, type Write } from '../store'

/** The ids of the brands, ribbons and info sections that some writes need. */
export interface SharedIds {
  brand(name?: string): { id?: string }
  ribbon(name?: string): { id?: string }
  infoSection(section: InfoSectionDraft & { id?: string }): { id?: string }
}

/** Products share a section when they have the same text, so editing one never changes another. */
function uniqueNameOf({ title, description }: InfoSectionDraft): string {
  return `${title} (${fingerprint(description)})`
}

export async function getOrCreateShared(
  client: AnyClient,
  writes: Write[],
  round: Round,
): Promise<SharedIds> {
  async function idsOf<Value>(
    field: 'brand' | 'ribbon' | 'infoSections',
    valuesOf: (write: Write) => Value[],
    keyOf: (value: Value) => string,
    getOrCreate: (values: Value[]) => Promise<BulkResponse<{ id: string }>>,
  ): Promise<Map<string | undefined, string | undefined>> {
    const uses = writes
      .filter((write) => touches(write, field))
      .flatMap((write) => valuesOf(write).map((value) => ({ value, handle: write.handle })))
    const ids = new Map<string | undefined, string | undefined>()
    for (const batch of chunks([...groupBy(uses, ({ value }) => keyOf(value))], 100)) {
      const found = await round.sendBulk(
        batch,
        ([, users]) => users.map(({ handle }) => handle),
        (some) => getOrCreate(some.flatMap(([, [first]]) => (first ? [first.value] : []))),
      )
      for (const [[key], { item, itemMetadata }] of found)
        ids.set(key, item?.id ?? itemMetadata?.id)
    }
    return ids
  }

  const named =
    (field: 'brand' | 'ribbon') =>
    ({ wanted }: Write): string[] =>
      wanted[field] ? [wanted[field]] : []
  const brands = await idsOf(
    'brand',
    named('brand'),
    String,
    client.use(brandsV3).bulkGetOrCreateBrands,
  )
  const ribbons = await idsOf(
    'ribbon',
    named('ribbon'),
    String,
    client.use(ribbonsV3).bulkGetOrCreateRibbons,
  )
  const sections = await idsOf(
    'infoSections',
    ({ wanted }) => wanted.infoSections.filter(({ id }) => !id),
    uniqueNameOf,
    (some) =>
      client.use(infoSectionsV3).bulkGetOrCreateInfoSections({
        infoSections: some.map((section) => ({
          uniqueName: uniqueNameOf(section),
          title: section.title,
          plainDescription: section.description,
        })),
      }),
  )
  return {
    brand: (name) => ({ id: brands.get(name) }),
    ribbon: (name) => ({ id: ribbons.get(name) }),
    infoSection: (section) => ({ id: section.id ?? sections.get(uniqueNameOf(section)) }),
  }
}
