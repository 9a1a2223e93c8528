import type { SessionSnapshot } from '../../../auth/types'
import type { HandcartError } from '../../../errors/error'
import type { Image } from '../../types'
import { type Edit, forAnyCart } from '../edits/edits'
import { type Cart, NO_CART } from '../wire/cart'
import { afterLogin, type Memo, memosOf, type Stamp } from './memos'

/** An edit, or other work that must wait for the edits before it. */
export interface Job extends Stamp {
  edit?: Edit
  task?: () => Promise<unknown>
  /** A task without a label does not put its failure in `state.error`. */
  label?: 'read' | 'background' | 'checkout'
  /** The cart that the shopper saw when they made the edit. */
  cartId?: string
  /** True for an edit that was made on another page, or in another tab. */
  restored?: boolean
  /** A `performance.now()` timestamp. */
  queuedAt: number
  /** The machine's `ownerChanges` and `stalledMs` when the job was queued. */
  ownerChanges: number
  stalledMs: number
  done: Promise<unknown>
  resolve(result?: unknown): void
  reject(error: unknown): void
}

/**
 * How reliable the confirmed cart is.
 *
 * - `current`: it can be edited without reading it first.
 * - `stale`: it may have changed elsewhere, so an edit reads it first.
 * - `doubted`: it is known to be unreliable, so the state is also pending or has an error.
 */
export type Trust = 'current' | 'stale' | 'doubted'

/** All that the cart engine knows. Only `reduce` makes a new one. */
export interface Machine {
  session?: SessionSnapshot
  /** Counts logins and logouts, so that a late response for the previous shopper is recognised. */
  ownerChanges: number
  /** The confirmed cart: the last one that Wix returned. Missing until this shopper's is known. */
  cart?: Cart
  trust: Trust
  /** The queue, oldest first. A job stays in it until it is settled. */
  jobs: Job[]
  /** The jobs that are under way. */
  started: Job[]
  /** How many edits may share a request. Each refusal halves it, to isolate the bad edit. */
  batchSize: number
  /** Failures in a row, which lengthen the wait before the next try. */
  outages: number
  /** All the time spent waiting for Wix to recover. Time offline is left out. */
  stalledMs: number
  memos: Memo[]
  /** Why the last read failed. */
  readError?: HandcartError
}

export type Action =
  | { type: 'queued'; job: Job }
  /** These edits go to the head of the queue, in this order, whether or not they are in it. */
  | { type: 'advanced'; jobs: Job[] }
  | { type: 'started'; jobs: Job[] }
  /** The jobs will be sent again. `split` means that Wix refused the request that they shared. */
  | { type: 'requeued'; jobs: Job[]; split?: boolean }
  | { type: 'settled'; jobs: Job[]; failed: boolean }
  | { type: 'answered'; cart: Cart; trust?: Trust }
  | { type: 'doubted' }
  | { type: 'backedOff'; stalledMs: number }
  | { type: 'noted'; add?: Memo[]; drop?: Memo[] }
  | { type: 'readFailed'; error: HandcartError }
  | { type: 'errorCleared' }
  | { type: 'sessionSeen'; session?: SessionSnapshot }

export function startMachine(session?: SessionSnapshot, cart?: Cart): Machine {
  const queue = { jobs: [], started: [], batchSize: Infinity, outages: 0, stalledMs: 0 }
  return { ...queue, memos: [], session, ownerChanges: 0, cart, trust: 'stale' }
}

export function editsOf(jobs: Job[]): Edit[] {
  return jobs.filter((job) => job.edit).map((job) => job.edit as Edit)
}

export function editOf({ edit, ownerChanges }: Job, machine: Machine): Edit {
  return ownerChanges === machine.ownerChanges ? (edit as Edit) : forAnyCart(edit as Edit)
}

function without<Each extends Stamp>(list: Each[], gone: Each[]): Each[] {
  const ids = new Set(gone.map(({ id }) => id))
  return list.filter(({ id }) => !ids.has(id))
}

function clearErrors(machine: Machine): Machine {
  const memos = machine.memos.filter(({ type }) => type !== 'notice')
  const unchanged = memos.length === machine.memos.length
  return { ...machine, memos: unchanged ? machine.memos : memos, readError: undefined }
}

/** Some responses omit images, so a line keeps the image that it already had. */
function keepPictures(cart: Cart, machine: Machine): Cart {
  const pictures = new Map<string, Image | undefined>()
  for (const { edit } of machine.jobs) {
    if (edit?.kind === 'add')
      for (const { key, preview } of edit.items) pictures.set(key, preview?.image)
  }
  for (const { key, image } of machine.cart?.lines ?? []) if (image) pictures.set(key, image)
  const lines = cart.lines.map((line) =>
    line.image ? line : { ...line, image: pictures.get(line.key) },
  )
  return { ...cart, lines }
}

function changeOwner(machine: Machine, session?: SessionSnapshot): Machine {
  const { session: previous, cart, jobs } = machine
  if (previous?.id === session?.id && previous?.ready === session?.ready) return machine
  // Same shopper: the session has just loaded, or a first write has created a visitor.
  if (!previous?.id && !(previous?.ready && session?.loggedIn)) {
    return { ...machine, session, trust: machine.trust === 'doubted' ? 'doubted' : 'stale' }
  }
  const next = { ...machine, session, ownerChanges: machine.ownerChanges + 1 }
  if (session?.id && !previous?.loggedIn && !session.borrowed) {
    // Keep showing a guest's lines during a login, because they are about to be carried over.
    const memos = session.loggedIn ? afterLogin(machine.memos) : machine.memos
    return { ...next, memos, trust: 'doubted', cart: cart?.lines.length ? cart : undefined }
  }
  // Other tabs may have yet to learn why an earlier change of shopper dropped their edits.
  const memos = memosOf(machine.memos, 'failure').filter(
    ({ error }) => error.code === 'SESSION_ENDED',
  )
  // After a logout or a change of member, drop the previous member's cart and queued edits.
  const left = { cart: session?.id ? undefined : NO_CART, jobs: jobs.filter((job) => !job.edit) }
  return { ...next, ...left, trust: 'stale', memos, outages: 0, readError: undefined }
}

/** Makes every change to the machine, including the confirmed cart. It is a pure function. */
export function reduce(machine: Machine, action: Action): Machine {
  const { jobs, started } = machine
  switch (action.type) {
    case 'queued':
      return { ...(action.job.edit ? clearErrors(machine) : machine), jobs: [...jobs, action.job] }
    case 'advanced':
      return { ...machine, jobs: [...action.jobs, ...without(jobs, action.jobs)] }
    case 'started':
      return { ...machine, started: [...started, ...action.jobs] }
    case 'requeued': {
      const batchSize = action.split ? Math.ceil(action.jobs.length / 2) : machine.batchSize
      return { ...machine, started: without(started, action.jobs), batchSize }
    }
    case 'settled': {
      const left = without(jobs, action.jobs)
      const hadEdits = action.jobs.some((job) => job.edit)
      const grown = machine.batchSize * (hadEdits && !action.failed ? 2 : 1)
      return {
        ...machine,
        jobs: left,
        started: without(started, action.jobs),
        batchSize: left.length ? grown : Infinity,
        outages: hadEdits ? 0 : machine.outages,
      }
    }
    case 'answered': {
      const { cart, trust = 'current' } = action
      return { ...machine, cart: keepPictures(cart, machine), trust, readError: undefined }
    }
    case 'doubted':
      return { ...machine, trust: 'doubted' }
    case 'backedOff':
      return {
        ...machine,
        outages: machine.outages + 1,
        stalledMs: machine.stalledMs + action.stalledMs,
      }
    case 'noted': {
      const { add = [], drop = [] } = action
      return { ...machine, memos: [...without(machine.memos, drop), ...add] }
    }
    case 'readFailed':
      // While edits wait, `unsaved` tells of the outage, and they end in a read of their own.
      return editsOf(jobs).length ? machine : { ...machine, readError: action.error }
    case 'errorCleared':
      return clearErrors(machine)
    case 'sessionSeen':
      return changeOwner(machine, action.session)
  }
}
