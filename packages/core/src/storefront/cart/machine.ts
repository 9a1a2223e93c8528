import type { SessionSnapshot } from '../../auth/types'
import type { HandcartError } from '../../http/error'
import type { Image } from '../types'
import { type Cart, NO_CART } from './api'
import type { Edit } from './edits'

/** An edit, or other work that must wait for the edits before it. */
export interface Job {
  edit?: Edit
  task?: () => Promise<unknown>
  /** Tasks without a label keep their failures out of the state. */
  label?: 'read' | 'checkout'
  /** On the clock of `performance.now`. */
  queuedAt: number
  /** The machine's `ownerChanges` when the job was queued. */
  ownerChanges: number
  done: Promise<unknown>
  resolve(result?: unknown): void
  reject(error: unknown): void
}

/**
 * How far the confirmed cart can be relied on. Only a `current` one is edited without a read. A
 * `stale` one may have been changed by others. A `doubted` one is known to be unreliable, so it
 * is shown as pending, or with an error.
 */
export type Trust = 'current' | 'stale' | 'doubted'

/** All that the cart engine knows. Only `reduce` makes a new one. */
export interface Machine {
  session?: SessionSnapshot
  /** Rises at each login and logout, so that a late answer can be told from the new owner's. */
  ownerChanges: number
  /** The platform's last answer. Missing until there has been one for this shopper. */
  cart?: Cart
  trust: Trust
  /** In the order in which they were asked for. */
  jobs: Job[]
  /** The jobs that are under way. */
  started: Job[]
  /** How many edits may share a request. It halves until the one that is refused goes alone. */
  batchSize: number
  /** Failures in a row, which lengthen the wait before the next try. */
  outages: number
  error?: HandcartError
  /** True for a failed read, which the next successful one makes up for. */
  errorIsFromRead?: boolean
}

export type Action =
  | { type: 'queued'; job: Job }
  | { type: 'started'; jobs: Job[] }
  /** The jobs wait their turn again. `split` says that their shared request was refused. */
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

/** Some answers leave out pictures, so a line keeps the one that it was shown with. */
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
  // The session has been read for the first time, or a first write has made a visitor.
  if (!previous?.id && !(previous?.ready && session?.loggedIn)) {
    return { ...machine, session, trust: machine.trust === 'doubted' ? 'doubted' : 'stale' }
  }
  const next = { ...machine, session, ownerChanges: machine.ownerChanges + 1 }
  if (session?.id && !previous?.loggedIn) {
    // A guest's lines stay on show during a login, as they are about to be carried over.
    return { ...next, trust: 'doubted', cart: cart?.lines.length ? cart : undefined }
  }
  // Nothing of a member's is left for whoever comes next.
  const left = { cart: session?.id ? undefined : NO_CART, jobs: jobs.filter((job) => !job.edit) }
  return { ...next, ...left, trust: 'stale', error: undefined }
}

/** Every change of the engine's state. It is pure, and the one writer of the confirmed cart. */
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
      // What becomes of an edit matters more to the shopper than a read that failed around it.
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
