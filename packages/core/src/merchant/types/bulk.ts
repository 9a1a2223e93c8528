import type { BulkItemResult, BulkResult } from '../../stores/types/bulk'

export type BulkItemMetadata = Partial<BulkItemResult['itemMetadata']>

/** A call that succeeds can still hold failures. Wix leaves out an `originalIndex` of 0. */
export interface BulkResponse<Item = never> {
  /** `item` needs `returnEntity`. */
  results?: { itemMetadata?: BulkItemMetadata; item?: Item }[]
  bulkActionMetadata?: Partial<BulkResult['bulkActionMetadata']>
}

export interface ReturnEntityOptions {
  /** Adds each written entity to the answer. */
  returnEntity?: boolean
}

/** The fields to change, and the revision that they were read at. A stale one is refused. */
export type Revision<Input> = Input & { revision: string }

/** An entry of a bulk update. */
export type Identified<Input> = Revision<Input> & { id: string }

/** The work goes on after the answer: follow it with `asyncJobs`. */
export interface JobResponse {
  jobId: string
}
