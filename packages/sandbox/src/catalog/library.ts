import { Table } from '../query/table'

export interface LibraryFile {
  id: string
  sourceUrl?: string
  displayName?: string
  /** It is pending until then. */
  readyAt: number
}

export type LibraryRow = LibraryFile & { position: number }

/** The files that the site's media manager lists. */
export class Library extends Table<LibraryRow> {
  #added = 0

  addFile(file: LibraryFile): void {
    this.add({ ...file, position: this.#added++ })
  }
}
