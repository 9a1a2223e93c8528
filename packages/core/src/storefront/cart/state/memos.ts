import type { HandcartError } from '../../../errors/error'
import type { Edit } from '../edits/edits'
import type { Cart } from '../wire/cart'

/** What jobs and memos have in common with their saved form. */
export interface Stamp {
  id: string
  /** A `Date.now()` timestamp. */
  at: number
}

/** A fact that the store has to remember beside its queue. A changed fact is a new memo. */
export type Memo = Stamp & MemoFacts

type MemoFacts =
  /** A request whose outcome is not known yet, with the lines that it is to be judged against. */
  | {
      type: 'sent'
      jobIds: string[]
      before: Cart
      error?: HandcartError
      /** It went to a guest's cart, which a login has moved since. */
      overtaken?: boolean
    }
  /** A failed request that may yet add `quantity` to a line, or set it. The line `holds` so many. */
  | { type: 'strayLine'; key: string; quantity: number; adds: boolean; holds: number }
  /** The same for any other edit. `latest` is the edit that has set that part of the cart since. */
  | { type: 'straySetting'; edit: Edit; latest?: Edit; cartId?: string }
  /** A coupon or delivery method that Wix takes only once the cart has lines. */
  | { type: 'parked'; edit: Edit }
  /** A failure to show. A `shared` one is saved, as nobody on this page may be waiting for it. */
  | { type: 'notice'; error: HandcartError; shared?: boolean }
  /** Why a job failed, for the tab that made it, which would otherwise take it for sent. */
  | { type: 'failure'; jobId: string; error: HandcartError }
  /** The cart as the last edit left it, which tells other tabs that theirs is out of date. */
  | { type: 'version'; cartId?: string; revision?: string }

export type MemoOf<Type> = Extract<Memo, { type: Type }>

export function stamp(): Stamp {
  return { id: Math.random().toString(36).slice(2), at: Date.now() }
}

export function memosOf<Type extends Memo['type']>(memos: Memo[], type: Type): MemoOf<Type>[] {
  return memos.filter((memo): memo is MemoOf<Type> => memo.type === type)
}

export function isStray({ type }: Memo): boolean {
  return type.startsWith('stray')
}

/** What remains of a guest's memos after a login. The rest was about the guest's cart. */
export function afterLogin(memos: Memo[]): Memo[] {
  return memos
    .filter((memo) => !isStray(memo) && memo.type !== 'version')
    .map((memo) => (memo.type === 'sent' ? { ...memo, overtaken: true } : memo))
}
