import { dirname } from 'node:path'
import type { ProductDraft, ProductFailure } from '@handcart/core/merchant'
import { type FileFlags, readTable } from '../csv/table'
import type { LocalPicture } from '../pictures/folder'
import { CATALOG_HEADER, isDashboardHeader } from './column-names'
import { readLocalPictures } from './local-pictures'
import { readPlainSheet } from './plain/read-plain'
import { readDashboardFile } from './read-dashboard'
import type { Destination } from './reading'
import { refuseCell } from './refusals'
import { fitSwatches } from './swatches'

export interface CatalogFile {
  drafts: ProductDraft[]
  /** The row of each handle's product. */
  rows: Map<string, number>
  /** How the file was understood, and what it holds that no draft does. */
  notes: string[]
  /** The picture files that the drafts name, by stand-ins for their media ids. */
  pictures: LocalPicture[]
  /** If any drafts were refused, throws the reasons as problems of their cells. */
  refuse(failures: ProductFailure[]): void
}

/** Reads a plain sheet, or a file in one of the dashboard's layouts. A blank cell changes nothing. */
export async function readCatalogFile(
  path: string,
  flags: FileFlags,
  store: Destination,
): Promise<CatalogFile> {
  const table = await readTable(path, flags, CATALOG_HEADER)
  const readProducts = isDashboardHeader(table.names) ? readDashboardFile : readPlainSheet
  const { products, notes } = await readProducts(table, store)
  for (const row of table.rows) row.currency('currency')
  await table.checkCurrency(store.getCurrency)
  const pictures = await readLocalPictures(products, dirname(path))
  table.throwProblems()
  return {
    notes: [...notes, ...table.notes(), ...(await fitSwatches(products, store))],
    drafts: products.map(({ draft }) => draft),
    rows: new Map(products.map(({ rows }) => [rows.handle, rows.product.number])),
    pictures,
    refuse(failures) {
      const failureOf = new Map(failures.map((failure) => [failure.handle, failure]))
      for (const product of products) {
        const failure = failureOf.get(product.rows.handle)
        if (failure) refuseCell(product, failure)
      }
      table.throwProblems()
    },
  }
}
