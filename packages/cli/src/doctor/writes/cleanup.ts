import { skip } from '../check'
import { PATIENCE } from './patience'
import { awaitImport } from './picture-checks'
import { findListed, isMissing } from './product'
import { type Trial, waitFor } from './trial'

const NOTHING = 'none was made'

/** Tries until the work is done, as an outage or a product's lingering hold on an option passes. */
async function insist<Result>(
  { name }: Trial,
  work: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  let failure: Error | undefined
  async function attempt(): Promise<Result | undefined> {
    failure = undefined
    return work().catch((error: Error) => {
      failure = error
      return undefined
    })
  }
  const result = await waitFor(attempt, PATIENCE.cleanup)
  if (failure) throw new Error(`Delete "${name}" in the dashboard. ${failure.message}`)
  return result
}

async function remove(trial: Trial, path: string, id: string): Promise<string> {
  await insist(trial, async () => {
    await trial.client
      .request({ method: 'DELETE', path: `${path}/{id}`, params: { id } })
      .catch((error) => {
        if (!isMissing(error)) throw error
      })
    return true
  })
  return 'deleted'
}

function notFound({ name }: Trial): never {
  skip(`its write got no answer, and no read finds it. If "${name}" turns up, delete it`)
}

export async function product(trial: Trial): Promise<string> {
  const { made, version } = trial
  if (!made.mayHaveProduct) return NOTHING
  // Once the product is gone, nothing leads to the copy of its picture.
  if (made.mayBeImporting) await awaitImport(trial).catch(() => undefined)
  const id = made.productId ?? (await insist(trial, () => findListed(trial))) ?? notFound(trial)
  return remove(trial, `/stores/${version}/products`, id)
}

/** Deletes a brand or an option, which is looked up by name if no answer gave its id. */
async function shared(
  trial: Trial,
  kind: 'brands' | 'customizations',
  id?: string,
): Promise<string> {
  const { client, name } = trial
  const path = `/stores/v3/${kind}`
  async function findIds(): Promise<string[]> {
    const answer = await client.request<Record<string, { id: string; name: string }[] | undefined>>(
      {
        method: 'POST',
        path: `${path}/query`,
        body: { query: { filter: { name } } },
        read: true,
      },
    )
    return answer[kind]?.filter((each) => each.name === name).map((each) => each.id) ?? []
  }
  const found = id ?? (await insist(trial, findIds))?.[0]
  return found ? remove(trial, path, found) : NOTHING
}

export async function brand(trial: Trial): Promise<string> {
  const { mayHaveBrand, brandId } = trial.made
  return mayHaveBrand ? shared(trial, 'brands', brandId) : NOTHING
}

export async function option(trial: Trial): Promise<string> {
  const { mayHaveOption, optionId } = trial.made
  return mayHaveOption ? shared(trial, 'customizations', optionId) : NOTHING
}

export async function files(trial: Trial): Promise<string> {
  const { client, made, name } = trial
  if (!made.mayHaveUpload) return NOTHING
  async function findUpload(): Promise<string | undefined> {
    const { files } = await client.files.searchFiles({ search: name })
    return files?.find(({ displayName }) => displayName === `${name}.png`)?.id
  }
  if (made.fileIds.size === 0)
    made.fileIds.add((await insist(trial, findUpload)) ?? notFound(trial))
  await insist(trial, async () => {
    const body = { fileIds: [...made.fileIds], permanent: true }
    await client.request({ method: 'POST', path: '/site-media/v1/bulk/files/delete', body })
    return true
  })
  if (made.mayBeImporting) {
    throw new Error(`Wix may have kept a copy of "${name}.png". Delete it in the media manager`)
  }
  return 'deleted'
}
