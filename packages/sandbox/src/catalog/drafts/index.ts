import { isObject, violation } from '../../kernel/body'
import { PlatformError } from '../../kernel/errors'
import { ALL_PRODUCTS_ID, stableId } from '../ids'
import type { Collection, Product } from '../model'
import type { Money } from '../prices'
import { SlugTable } from '../slug-table'
import { draftedProduct } from './product'
import { type Category, readDraft } from './read'

const nameOf = ({ name }: Collection): string => name.toLowerCase()
const parentOf = ({ parentId = '' }: Collection): string => parentId

/** Turns a violation into the error that the sandbox's options have, and names the draft. */
function naming<T>(draft: unknown, work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof PlatformError)) throw error
    const handle =
      isObject(draft) && typeof draft.handle === 'string'
        ? ` (handle "${draft.handle.slice(0, 100)}")`
        : ''
    throw new TypeError(`createSandbox: ${error.message}${handle}`)
  }
}

/** Finds a category by its slug, or else by its name and parent, and makes it if it is new. */
function obtain(
  collections: SlugTable<Collection>,
  builtIn: Collection,
  { name, slug, visible = true, parent: above }: Category,
  path: string,
): Collection {
  const wanted = name ?? slug?.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase())
  if (!wanted) throw violation(path, 'must each have a name or a slug')
  // Catalog V1's collections do not nest.
  const parent =
    above && builtIn.id !== ALL_PRODUCTS_ID ? obtain(collections, builtIn, above, path) : undefined
  const namesakes = [...collections.where(nameOf, wanted.toLowerCase())]
  const known = slug
    ? collections.getBySlug(slug)
    : namesakes.find(({ parentId }) => !parent || parentId === parent.id)
  if (known) return known
  const free = slug ?? collections.freeSlug(wanted)
  const category = {
    ...builtIn,
    translations: undefined,
    id: stableId('collection', free),
    numericId: collections.size + 1,
    position: collections.where(parentOf, parent?.id ?? '').size,
    name: wanted,
    slug: free,
    visible: visible && (parent?.visible ?? true),
    parentId: parent?.id,
  }
  collections.add(category)
  return category
}

/** The products of `createSandbox({ products })`, and the categories that they name. */
export function fromDrafts(
  given: readonly unknown[],
  builtIn: Collection,
  version: 'v1' | 'v3',
  money: Money,
): { products: Product[]; collections: Collection[] } {
  const collections = new SlugTable<Collection>()
  collections.add(builtIn)
  const slugs = new SlugTable<{ id: string; slug: string }>()
  const handles = new Set<string>()

  // The slugs that drafts ask for are taken first, so that none is given to another.
  const drafts = Array.from(given, (each, i) =>
    naming(each, () => {
      const path = `products[${i}]`
      const draft = readDraft(each, path)
      const { handle, slug } = draft
      if (handles.has(handle)) throw violation(`${path}.handle`, 'is that of an earlier product')
      if (slug && slugs.getBySlug(slug))
        throw violation(`${path}.slug`, 'is that of an earlier product')
      if (draft.currency && draft.currency.toUpperCase() !== money.currency)
        throw violation(
          `${path}.currency`,
          `is ${draft.currency}, and the store's is ${money.currency}`,
        )
      handles.add(handle)
      if (slug) slugs.add({ id: handle, slug })
      return draft
    }),
  )

  const products = drafts.map((draft, i) =>
    naming(draft, () => {
      const path = `products[${i}]`
      const slug = draft.slug ?? slugs.freeSlug(draft.name)
      slugs.add({ id: draft.handle, slug })
      const idOf = (category: Category): string =>
        obtain(collections, builtIn, category, `${path}.categories`).id
      const ids = draft.categories.map(idOf)
      const mainCategoryId = draft.mainCategory && idOf(draft.mainCategory)
      const collectionIds = [...new Set([...ids, mainCategoryId ?? builtIn.id])].filter(
        (id) => id !== builtIn.id,
      )
      // A millisecond apart, so that sorting by date gives the drafts' order.
      const place = {
        path,
        slug,
        numericId: i + 1,
        createdAt: builtIn.createdAt - drafts.length + i,
      }
      return { ...draftedProduct(draft, place, version, money), collectionIds, mainCategoryId }
    }),
  )
  return { products, collections: collections.all() }
}
