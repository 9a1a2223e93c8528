import type { FileDescriptor } from '@handcart/core/merchant'
import type { ProductV3 } from '@handcart/core/stores'
import { describeAnswer, need, refusalOf, skip } from '../check'
import { TIMEOUT_MS } from '../visit'
import { PATIENCE } from './patience'
import { getV3, needV3, readBack, update } from './product'
import { type Trial, waitFor } from './trial'

/** A small black PNG. */
const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQAAAACCEkxzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC',
  'base64',
)
const DISPLAY_NAME = 'doctor-0123456789abcdef.png'

/** Puts a picture in the media library, so that Wix has a URL to fetch. Resolves to that URL. */
async function upload({ client, name, made, secrets, signal }: Trial): Promise<string> {
  const asking = client.files.generateFileUploadUrl('image/png', { fileName: `${name}.png` })
  const refusal = await refusalOf(asking)
  if (refusal?.status === 403) {
    skip(`the key may not manage the media library (${describeAnswer(refusal)})`)
  }
  const { uploadUrl = '' } = await asking
  secrets.push(uploadUrl)
  signal.throwIfAborted()

  made.mayHaveUpload = true
  const response = await fetch(uploadUrl, {
    method: 'PUT',
    headers: { 'content-type': 'image/png' },
    body: PICTURE,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  if (!response.ok) throw new Error(`The upload of a picture got ${response.status}`)
  const fileId = ((await response.json()) as { file?: FileDescriptor }).file?.id
  if (!fileId) throw new Error("The upload's answer names no file")
  made.fileIds.add(fileId)

  const readyUrl = async (): Promise<string | undefined> => {
    const { files: [file] = [] } = await client.files.getFileDescriptors([fileId])
    if (file?.operationStatus === 'FAILED') throw new Error('Wix refused the uploaded picture')
    return file?.operationStatus === 'READY' ? file.url : undefined
  }
  const url = await waitFor(readyUrl, PATIENCE.lag, signal)
  if (!url) throw new Error('The uploaded picture stayed pending')
  return url
}

function pictureIdOf(product?: ProductV3): string | undefined {
  const [item] = product?.media?.itemsInfo?.items ?? []
  return item?.id || item?.image?.id
}

/** Waits for the file that Wix makes of the product's picture, and notes it for the cleanup. */
export async function awaitImport(trial: Trial, signal?: AbortSignal): Promise<string | undefined> {
  const id = await waitFor(async () => pictureIdOf(await getV3(trial)), PATIENCE.picture, signal)
  if (id) trial.made.fileIds.add(id)
  trial.made.mayBeImporting = false
  return id
}

export async function displayName(trial: Trial): Promise<string> {
  needV3(trial)
  const url = await upload(trial)
  await update(trial, () => {
    trial.made.mayBeImporting = true
    return { media: { itemsInfo: { items: [{ url, displayName: DISPLAY_NAME }] } } }
  })
  await readBack(trial)
  const id = await awaitImport(trial, trial.signal)
  const [item] = (await readBack(trial)).media?.itemsInfo?.items ?? []
  if (!item) throw new Error('The picture did not reach the gallery')
  if (![item.displayName, item.image?.filename].includes(DISPLAY_NAME)) {
    throw new Error('Wix dropped the name')
  }
  return id ? 'kept, on a picture that Wix imported' : 'kept, on a picture that stays at its URL'
}

export async function choiceLinks(trial: Trial): Promise<string> {
  needV3(trial)
  const { name, made } = trial
  const id = need(pictureIdOf(await readBack(trial)), 'an imported picture')
  const isLinked = async (): Promise<boolean> => {
    const { options } = await readBack(trial)
    return Boolean(options?.[0]?.choicesSettings?.choices?.[0]?.linkedMedia?.length)
  }

  const { options } = await update(trial, () => {
    made.mayHaveOption = true
    const choice = { name: 'One', choiceType: 'CHOICE_TEXT' as const, linkedMedia: [{ id }] }
    const renderType = 'TEXT_CHOICES'
    const optionChoiceNames = { optionName: name, choiceName: 'One', renderType } as const
    return {
      options: [{ name, optionRenderType: renderType, choicesSettings: { choices: [choice] } }],
      variantsInfo: {
        variants: [{ price: { actualPrice: { amount: '1' } }, choices: [{ optionChoiceNames }] }],
      },
    }
  })
  made.optionId = options?.[0]?.id
  if (!(await isLinked())) throw new Error('The choice was not linked to the picture')

  await update(trial, () => ({ media: { itemsInfo: { items: [{ id }] } } }))
  return (await isLinked())
    ? 'a gallery write keeps them'
    : 'a gallery write clears them, so the manager writes them again'
}
