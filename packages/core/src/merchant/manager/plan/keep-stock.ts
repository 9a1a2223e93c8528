import type { CleanDraft } from '../drafts/check-draft'
import type { ProductChange } from '../plan-types'
import { byChoices, choicesKey, type ProductState, type VariantState } from '../state'
import type { Store } from '../store'

function storedOf(stored?: ProductState): (variant: VariantState) => VariantState | undefined {
  const before = byChoices(stored?.variants)
  return ({ choices, former = choices }) => before.get(choicesKey(former))
}

/** Gives each variant its stored stock back. One that never had any starts from the draft's. */
export function withStoredStock(state: ProductState, stored?: ProductState): ProductState {
  const heldOf = storedOf(stored)
  const variants = state.variants.map((variant) => {
    const held = heldOf(variant)
    return held && !held.isUnstocked ? { ...variant, stock: held.stock } : variant
  })
  return { ...state, variants }
}

/**
 * Wix can create a V3 product and leave out its stock. If the run stopped there, the draft that
 * created it still means what it meant then: in stock, unless it says otherwise.
 */
export function withOwedStock(draft: CleanDraft, stored?: ProductState): CleanDraft {
  const isOwed = stored?.isAsCreated && stored.variants.every(({ isUnstocked }) => isUnstocked)
  return isOwed && draft.name && draft.stock === undefined ? { ...draft, stock: true } : draft
}

/** The counts that `drafted` has and `wanted` leaves as the store has them. */
export function listKeptStock(
  store: Store,
  drafted: ProductState,
  wanted: ProductState,
  stored?: ProductState,
): ProductChange[] {
  const heldOf = storedOf(stored)
  const asked = byChoices(drafted.variants)
  const stock = store.fitStock(
    wanted.variants.map((variant) => {
      const { stock } = (heldOf(variant) && asked.get(choicesKey(variant.choices))) ?? variant
      return Number(stock) < 0 && stock !== variant.stock ? 0 : stock
    }),
    () => {},
  )
  return wanted.variants.flatMap((variant, index): ProductChange[] => {
    const [from, to] = [heldOf(variant)?.stock, stock[index]]
    if (from === undefined || to === variant.stock || to === from) return []
    return [
      {
        handle: wanted.handle,
        field: 'stock',
        ...(wanted.options.length > 0 && { variant: variant.choices }),
        from,
        to,
      },
    ]
  })
}
