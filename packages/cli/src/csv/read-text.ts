import { createReadStream } from 'node:fs'
import { blob, text } from 'node:stream/consumers'
import { TextDecoderStream } from 'node:stream/web'
import { InputError } from '../input-error'

export const MAX_MEGABYTES = 100
const MAX_BYTES = MAX_MEGABYTES * 1_000_000

/** How the files of Excel, Numbers and LibreOffice start: as a ZIP archive, or as an old .xls. */
const WORKBOOK = /^(504b0304|d0cf11e0)/

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

export function describeFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return CAUSES[code] ?? message
}

export function notText(path: string, encoding = 'utf-8'): InputError {
  return new InputError(
    `${path} is not ${encoding} text. Save it as "CSV UTF-8", or pass --encoding, such as windows-1252 or utf-16le.`,
  )
}

export async function readText(path: string, encoding = 'utf-8'): Promise<string> {
  // Reading stops one byte past the limit, however large the file is.
  const bytes = await blob(createReadStream(path, { end: MAX_BYTES })).catch((error) => {
    throw new InputError(`Cannot read ${path}: ${describeFileError(error)}.`)
  })
  if (bytes.size > MAX_BYTES) {
    throw new InputError(`${path} is larger than ${MAX_MEGABYTES} MB. Split it between products.`)
  }
  if (WORKBOOK.test(Buffer.from(await bytes.slice(0, 4).arrayBuffer()).toString('hex'))) {
    throw new InputError(`${path} is a workbook, not a CSV file. Save its sheet as "CSV UTF-8".`)
  }
  try {
    // A stream, as Node 20's one-step decoder reads windows-1252 as Latin-1.
    return await text(bytes.stream().pipeThrough(new TextDecoderStream(encoding, { fatal: true })))
  } catch (error) {
    if (!(error instanceof RangeError)) throw notText(path, encoding)
    throw new InputError(
      `--encoding ${encoding} is unknown. Usual ones are utf-8, windows-1252 and utf-16le.`,
    )
  }
}
