import { cp } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { CATALOG_HEADER } from '../catalog-file/column-names'
import { readTable } from '../csv/table'
import type { ProductFlags } from '../dev/shop-store'
import { openSandbox, openSandboxWithFile } from '../sandbox'
import { count } from '../terminal'

const FOLDER = 'catalog'
const FILE = `${FOLDER}/products.csv`

/** The products of a new shop's sandbox. */
export interface ShopCatalog {
  /** Such as `12 products`. */
  summary: string
  notes: string[]
  /** What `handcart dev` needs to read them again, such as `--currency EUR`. */
  devFlags: string[]
  /** Copies the file, and the pictures that it names, into a project. */
  copyTo?(project: string): Promise<void>
}

/** The code in the `currency` column, which the command's own exports have. */
async function currencyColumn(path: string, flags: ProductFlags): Promise<string | undefined> {
  const { rows } = await readTable(path, flags, CATALOG_HEADER)
  const codes = rows.map((row) => row.peek('currency').trim().toUpperCase())
  return codes.find((code) => Intl.supportedValuesOf('currency').includes(code))
}

function asFlags(values: ProductFlags): string[] {
  return Object.entries(values).flatMap(([name, value]) => (value ? [`--${name}`, value] : []))
}

/** Opens a sandbox as the shop will, so that a mistake in the file is found before any writing. */
export async function checkCatalog(flags: ProductFlags): Promise<ShopCatalog> {
  const { catalog: path, encoding, decimal } = flags
  if (path === undefined) {
    const { catalog } = await openSandbox({ currency: flags.currency })
    const summary = count(catalog.products().length, 'sample product')
    return { summary, notes: [], devFlags: asFlags({ currency: flags.currency }) }
  }
  const currency = flags.currency ?? (await currencyColumn(path, flags))
  const { sandbox, notes, pictureFiles } = await openSandboxWithFile({ currency }, path, flags)
  return {
    summary: `${count(sandbox.catalog.products().length, 'product')} in ${FILE}`,
    notes,
    devFlags: asFlags({ catalog: FILE, currency, encoding: encoding?.trim(), decimal }),
    async copyTo(project) {
      await cp(path, join(project, FILE), { dereference: true })
      for (const file of pictureFiles) {
        await cp(join(dirname(path), file), join(project, FOLDER, file), { dereference: true })
      }
    },
  }
}
