import { existsSync } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createCatalogWriter } from '../catalog-file/write'
import { describeFileError } from '../csv/read-text'
import { InputError } from '../input-error'
import { openStore, type StoreFlags } from '../store'
import { confirm, count, EXIT, print, printJson, type Terminal, withProgress } from '../terminal'

const HANDLES_SHOWN = 10

export interface ExportFlags extends StoreFlags {
  layout?: 'v1' | 'v3'
  /** False for Wix's dashboard, whose layouts have no such column. */
  currency: boolean
  yes?: boolean
  json?: boolean
}

/** The file is replaced only once it is whole, so a failed export leaves the last one. */
async function writeWhole(path: string, lines: AsyncIterable<string>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`
  const file = await open(partial, 'w').catch((error) => {
    const cause = error.code === 'ENOENT' ? 'its folder does not exist' : describeFileError(error)
    throw new InputError(`Cannot write ${path}: ${cause}.`)
  })
  try {
    await pipeline(lines, file.createWriteStream())
    await rename(partial, path)
  } finally {
    await rm(partial, { force: true })
  }
}

export async function exportCatalog(
  path: string | undefined,
  flags: ExportFlags,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr, signal } = terminal
  if (flags.json && !path) throw new InputError('With --json, name a file for the CSV.')
  const manager = await openStore(flags, terminal)
  if (path && !flags.yes && existsSync(path) && !(await confirm(terminal, `Replace ${path}?`))) {
    throw new Error('Nothing was written.')
  }

  const layout = flags.layout ?? (await manager.getVersion())
  const writer = createCatalogWriter({
    layout,
    currency: await manager.getCurrency(),
    namesCurrency: flags.currency,
  })
  let products = 0
  async function* lines(onProduct?: () => void): AsyncIterable<string> {
    yield writer.header
    for await (const draft of manager.export({ signal })) {
      yield writer.write(draft)
      products++
      onProduct?.()
    }
  }

  if (path) {
    await withProgress(terminal, 'Exporting', (onProgress) =>
      writeWhole(
        path,
        lines(() => onProgress({ done: products, total: products })),
      ),
    )
  } else {
    await pipeline(lines(), stdout, { end: false })
  }

  const notes = writer.notes(flags.json ? Infinity : HANDLES_SHOWN)
  if (flags.json) printJson(stdout, { file: path, layout, products, notes })
  else
    print(
      path ? stdout : stderr,
      ...notes.map((note) => `Note: ${note}`),
      `Exported ${count(products, 'product')} in the ${layout.toUpperCase()} layout.`,
    )
  return EXIT.done
}
