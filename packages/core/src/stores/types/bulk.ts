import type { HandcartError } from '../../errors/error'

export interface BulkValues {
  price?: number
  cost?: number
  weight?: number
  ribbon?: string
  brand?: string
}

export type BulkProperty = keyof BulkValues

/** A negative `amount` or `rate` lowers the value. */
export type Adjustment =
  | { amount: number; percentage?: never }
  | {
      percentage: {
        /** A whole number from -100 to 1000. */
        rate: number
        /** Rounds the new value to a whole number rather than to two decimals. */
        roundToInt?: boolean
      }
      amount?: never
    }

export interface BulkAdjustments {
  price?: Adjustment
  cost?: Adjustment
  weight?: Adjustment
}

/** Counts changes: one for each distinct id and property. */
export interface BulkProgress {
  /** Changes that Wix has answered for, failed ones included. */
  done: number
  total: number
}

export interface BulkOptions {
  /** Requests under way at once. Defaults to 4. */
  concurrency?: number
  /** Called after each answer. If it throws, the work stops as after any other failure. */
  onProgress?: (progress: BulkProgress) => void
}

export interface BulkItemResult {
  /** Added to the wire's result, since one call here can change several properties. */
  property: BulkProperty
  itemMetadata: {
    id: string
    /** Where the id first appears in the list that you gave. */
    originalIndex: number
    success?: boolean
    error?: { code?: string; description?: string; data?: Record<string, unknown> }
  }
}

export interface BulkResult {
  /** One for each distinct id and property, in the order of your list. */
  results: BulkItemResult[]
  bulkActionMetadata: {
    totalSuccesses: number
    totalFailures: number
    /** Failures that have no entry in `results`. */
    undetailedFailures: number
  }
}

/** Each distinct id is in exactly one list. */
export interface BulkOutcome {
  changed: string[]
  /** Refused or never sent, so safe to send again. */
  unchanged: string[]
  /** Sent without a clear answer. Read these products before adjusting them again. */
  unknown: string[]
}

/** A bulk call that stopped early. `cause` is the first failure, or the reason of the abort. */
export interface BulkError extends HandcartError {
  /** For each property that the call named. */
  outcome: Partial<Record<BulkProperty, BulkOutcome>>
}
