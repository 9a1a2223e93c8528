import { HandcartError } from '../../http/error'

export function incomplete(): HandcartError {
  return new HandcartError('application', 'The platform stopped short of the last page')
}

/** Joins the pages of a list. `readPage` gives a page's items and the next page's position. */
export async function readAll<Item, Position>(
  readPage: (position?: Position) => Promise<[items: Item[], next?: Position]>,
): Promise<Item[]> {
  const all: Item[] = []
  let position: Position | undefined
  do {
    const [items, next] = await readPage(position)
    if (next && next === position) throw incomplete()
    all.push(...items)
    position = next
  } while (position)
  return all
}
