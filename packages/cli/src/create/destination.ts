import { mkdir, readdir, rm } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { describeFileError } from '../csv/read-text'
import { InputError } from '../input-error'

export async function refuseUnlessEmpty(folder: string): Promise<void> {
  const [entry] = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    const cause = error.code === 'ENOTDIR' ? 'a file is in the way' : describeFileError(error)
    throw new InputError(`Cannot make the folder ${folder}: ${cause}.`)
  })
  if (entry === undefined) return
  throw new InputError(
    `${folder} holds files, such as ${entry}, so nothing was written. Name a new or empty folder.`,
  )
}

/** Lets `write` fill a new or empty folder. If it fails, what it wrote is removed. */
export async function fillFolder(folder: string, write: () => Promise<void>): Promise<void> {
  await refuseUnlessEmpty(folder)
  const made = await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`Cannot make the folder ${folder}: ${describeFileError(error)}.`)
  })
  try {
    await write()
  } catch (error) {
    const written = made ? [folder] : (await readdir(folder)).map((name) => join(folder, name))
    for (const path of written) await rm(path, { recursive: true })
    throw error
  }
}

/** `my-shop` gives the package `my-shop` and the shop `My Shop`, which no source has to escape. */
export function namesFor(folder: string): { packageName: string; shopName: string } {
  const words = basename(resolve(folder))
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['shop']
  const plainWords = words
    .join(' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
  return {
    packageName: plainWords?.join('-') ?? 'shop',
    shopName: words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' '),
  }
}
