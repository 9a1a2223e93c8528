import { listCollections, type Member, membersOf } from '../catalog'
import { count, note, print } from '../output'
import type { Store } from '../store'
import { afterInterrupt, write } from '../write'

export interface CreateRequest {
  name: string
  products: { name: string; price: number }[]
  /** Every product gets these, and a variant for each combination of choices. */
  options: { name: string; choices: string[] }[]
  stock?: number
  dryRun?: boolean
}

async function readCollection(
  store: Store,
  name: string,
): Promise<{ slug?: string; members: Member[] }> {
  const found = (await listCollections(store)).find(
    (each) => each.name?.toLowerCase() === name.toLowerCase(),
  )
  return { slug: found?.slug, members: found ? await membersOf(store, found.id) : [] }
}

/** A second run makes the products that the first did not. */
export async function create(store: Store, request: CreateRequest): Promise<void> {
  const { name, options, stock } = request
  const drafts = request.products.map((product) => ({
    handle: `${name}/${product.name}`.slice(-100),
    name: product.name,
    price: product.price.toFixed(2),
    categories: [name],
    options,
    stock,
  }))
  const variantCount = options.reduce((total, { choices }) => total * choices.length, 1)
  const each = `${count(variantCount, 'variant')} each`

  const made = new Set((await readCollection(store, name)).members.map(({ draft }) => draft.handle))
  const missing = drafts.filter(({ handle }) => !made.has(handle))
  const holdsOthers = made.size > drafts.length - missing.length
  if (holdsOthers || !missing.length)
    throw new Error(`A collection named "${name}" exists. Nothing was changed`)

  if (request.dryRun) {
    for (const draft of missing) print(draft.name, draft.price)
    return note(
      `Dry run: would create "${name}" with ${count(missing.length, 'product')}, ${each}.`,
    )
  }
  try {
    await write(store, 'Creating', missing)
  } finally {
    const { slug, members } = await readCollection(afterInterrupt(store), name)
    for (const member of members) print(member.id, member.name)
    if (slug)
      note(
        `Created "${name}" (${slug}) with ${members.length} of ${count(drafts.length, 'product')}, ${each}.`,
      )
  }
}
