import { createHash } from 'node:crypto'
import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { isAbsolute, join, parse, relative, resolve, sep } from 'node:path'
import { lookUpBy } from '../csv/names'
import { describeFileError } from '../csv/read-text'
import { InputError } from '../input-error'

export const MAX_PICTURE_MEGABYTES = 25

/** How each kind of picture starts. SVG is left out, as it can hold scripts. */
const SIGNATURES = {
  jpeg: /^ffd8ff/,
  png: /^89504e47/,
  gif: /^47494638/,
  webp: /^52494646.{8}57454250/,
  avif: /^.{8}6674797061766966/,
}
const EXTENSION = /\.(jpe?g|png|gif|webp|avif)$/i
const KINDS = 'JPEG, PNG, GIF, WebP or AVIF'

export interface LocalPicture {
  /** Stands for the picture's media id until it has one. */
  standIn: string
  /** Its name in the media library, which ends in the fingerprint. */
  displayName: string
  /** Sixteen hex digits, the same for files with the same bytes. */
  fingerprint: string
  mimeType: string
  /** The files that hold it, from the folder down. */
  files: Set<string>
  /** Reads the file again, so that a catalog's pictures are never all in memory. */
  read(): Promise<Uint8Array<ArrayBuffer>>
}

export interface PictureFolder {
  has(name: string): Promise<boolean>
  /** Files with the same bytes give one picture. Throws an `InputError` for any other file. */
  read(name: string): Promise<LocalPicture>
}

const fingerprintOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16)

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

async function readPicture(path: string, name: string): Promise<LocalPicture> {
  const file = await stat(path)
  if (!file.isFile()) throw new InputError(`"${name}" is not a file.`)
  if (file.size > MAX_PICTURE_MEGABYTES * 1_000_000) {
    throw new InputError(`"${name}" is larger than ${MAX_PICTURE_MEGABYTES} MB.`)
  }
  const bytes = await readFile(path)
  const start = bytes.toString('hex', 0, 12)
  const [kind] = Object.entries(SIGNATURES).find(([, form]) => form.test(start)) ?? []
  if (!kind) throw new InputError(`"${name}" does not hold a ${KINDS} picture.`)
  const fingerprint = fingerprintOf(bytes)
  const stem = [...parse(path).name].slice(0, 50).join('')
  const extension = kind === 'jpeg' ? 'jpg' : kind
  return {
    standIn: `${stem.replace(/\W+/g, '_')}_${fingerprint}~mv2.${extension}`,
    displayName: `${stem}-${fingerprint}.${extension}`,
    fingerprint,
    mimeType: `image/${kind}`,
    files: new Set(),
    async read() {
      const again = await readFile(path)
      if (fingerprintOf(again) === fingerprint) return again
      throw new Error(`${name} has changed since it was checked. Run the command again.`)
    },
  }
}

/** The pictures in a folder and below it. A cell may come from anyone, so nothing else is read. */
export function openPictureFolder(folderPath: string): PictureFolder {
  const folder = resolve(folderPath)
  const listings = new Map<string, (name: string) => string[]>()
  const byPath = new Map<string, LocalPicture>()
  const byFingerprint = new Map<string, LocalPicture>()

  /** Sheets come from systems where letter case and Unicode form do not tell names apart. */
  async function find(way: string): Promise<string | undefined> {
    let path = folder
    for (const step of way.split(sep)) {
      const named = listings.get(path) ?? lookUpBy(await readdir(path).catch(() => []), String)
      listings.set(path, named)
      const [entry, another] = named(step)
      if (!entry || another) return undefined
      path = join(path, entry)
    }
    return path
  }

  async function read(name: string): Promise<LocalPicture> {
    const outside = new InputError(`"${name}" is outside the file's folder.`)
    if (!EXTENSION.test(name)) {
      throw new InputError(`"${name}" is no http(s) address, media id or ${KINDS} file.`)
    }
    const written = resolve(folder, name.replaceAll('\\', '/'))
    if (!isInside(folder, written)) throw outside
    const found = await find(relative(folder, written))
    if (!found) throw new InputError(`There is no picture "${name}" in the file's folder.`)
    const path = await realpath(found)
    if (!isInside(await realpath(folder), path)) throw outside

    const own = byPath.get(path) ?? (await readPicture(path, name))
    const picture = byFingerprint.get(own.fingerprint) ?? own
    picture.files.add(relative(folder, found))
    byPath.set(path, picture)
    byFingerprint.set(picture.fingerprint, picture)
    return picture
  }

  return {
    has: async (name) => !!(await find(name)),
    read: (name) =>
      read(name).catch((error) => {
        if (error instanceof InputError) throw error
        throw new InputError(`Cannot read "${name}": ${describeFileError(error)}.`)
      }),
  }
}
