import type { SessionSnapshot } from '../../../auth/types'
import type { HandcartError } from '../../../errors/error'
import type { Image } from '../../types'
import type { Edit } from '../edits/edits'
import { type Cart, NO_CART } from '../wire/cart'

/** An edit, or other work that must wait for the edits before it. */
export interface Job {
  edit?: Edit
  task?: () => Promise<unknown>
  /** A task without a label does not put its failure in `state.error`. */
  label?: 'read' | 'checkout'
  /** A `performance.now()` timestamp. */
  queuedAt: number
  /** The machine's `ownerChanges` when the job was queued. */
  ownerChanges: number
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
  error?: HandcartError
  /** True if `error` came from a read. The next successful read clears such an error. */
  errorIsFromRead?: boolean
}

export type Action =
  | { type: 'queued'; job: Job }
  | { type: 'started'; jobs: Job[] }
  /** The jobs will be sent again. `split` means that Wix refused the request that they shared. */
  | { type: 'requeued'; jobs: Job[]; split?: boolean }
  | { type: 'settled'; jobs: Job[]; failed: boolean }
  | { type: 'answered'; cart: Cart; trust?: Trust }
  | { type: 'doubted' }
  | { type: 'backedOff' }
  | { type: 'failed'; error: HandcartError; fromRead?: boolean }
  | { type: 'errorCleared' }
  | { type: 'sessionSeen'; session?: SessionSnapshot }

export function startMachine(session?: SessionSnapshot, cart?: Cart): Machine {
  const queue = { jobs: [], started: [], batchSize: Infinity, outages: 0 }
  return { ...queue, session, ownerChanges: 0, cart, trust: 'stale' }
}

export function editsOf(jobs: Job[]): Edit[] {
  return jobs.filter((job) => job.edit).map((job) => job.edit as Edit)
}

function without(jobs: Job[], gone: Job[]): Job[] {
  const set = new Set(gone)
  return jobs.filter((job) => !set.has(job))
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
    return { ...next, trust: 'doubted', cart: cart?.lines.length ? cart : undefined }
  }
  // After a logout or a change of member, drop the previous member's cart and queued edits.
  const left = { cart: session?.id ? undefined : NO_CART, jobs: jobs.filter((job) => !job.edit) }
  return { ...next, ...left, trust: 'stale', error: undefined }
}

/** Makes every change to the machine, including the confirmed cart. It is a pure function. */
export function reduce(machine: Machine, action: Action): Machine {
  const { jobs, started, error } = machine
  switch (action.type) {
    case 'queued':
      return { ...machine, jobs: [...jobs, action.job], error: action.job.edit ? undefined : error }
    case 'started':
      return { ...machine, started: [...started, ...action.jobs] }
    case 'requeued': {
      const batchSize = action.split ? Math.ceil(action.jobs.length / 2) : machine.batchSize
      return { ...machine, started: without(started, action.jobs), batchSize }
    }
    case 'settled': {
      const left = without(jobs, action.jobs)
      const grown = machine.batchSize * (action.failed ? 1 : 2)
      return {
        ...machine,
        jobs: left,
        started: without(started, action.jobs),
        batchSize: left.length ? grown : Infinity,
        outages: 0,
      }
    }
    case 'answered': {
      const { cart, trust = 'current' } = action
      const kept = machine.errorIsFromRead ? undefined : error
      return { ...machine, cart: keepPictures(cart, machine), trust, error: kept }
    }
    case 'doubted':
      return { ...machine, trust: 'doubted' }
    case 'backedOff':
      return { ...machine, outages: machine.outages + 1 }
    case 'failed':
      // A failed read must not hide an edit's outcome, which matters more to the shopper.
      if (action.fromRead && (editsOf(jobs).length || (error && !machine.errorIsFromRead))) {
        return machine
      }
      return { ...machine, error: action.error, errorIsFromRead: action.fromRead }
    case 'errorCleared':
      return { ...machine, error: undefined }
    case 'sessionSeen':
      return changeOwner(machine, action.session)
  }
}
