import { sleep } from '../async/abort'
import type { Module } from '../http/module'
import type { CursorPaging, PagingMetadata } from '../query/types'
import { type Walkable, walkable } from '../query/walkable'
import type { BulkItemMetadata } from './types/bulk'

export interface AsyncJob {
  id: string
  status?: 'UNKNOWN' | 'INITIALIZED' | 'PROCESSING' | 'FINISHED' | 'FAILED'
  counters?: { itemsToProcess?: number; itemsSucceeded?: number; itemsFailed?: number }
  metadata?: Record<string, unknown>
}

/** What became of one product or inventory item. */
export interface AsyncJobItem extends Pick<BulkItemMetadata, 'id' | 'success' | 'error'> {
  entityId?: string
}

export interface ListAsyncJobItemsResponse {
  results?: AsyncJobItem[]
  pagingMetadata?: PagingMetadata
}

export interface AsyncJobsMethods {
  getAsyncJob(jobId: string): Promise<AsyncJob>
  listAsyncJobItems(
    jobId: string,
    options?: { paging?: CursorPaging },
  ): Walkable<ListAsyncJobItemsResponse, AsyncJobItem>
  /**
   * Asks until the job is `FINISHED` or `FAILED`. A finished job can still count failed items. To
   * limit the wait, give the client a signal.
   */
  waitForAsyncJob(jobId: string): Promise<AsyncJob>
}

const JOB = '/v1/async-jobs/{jobId}'
const FIRST_POLL_MS = 250
const LONGEST_POLL_MS = 5000

export const asyncJobs: Module<AsyncJobsMethods> = ({ service, signal }) => {
  const { get } = service<{ job: AsyncJob }>('asyncJobs')
  const getAsyncJob = (jobId: string): Promise<AsyncJob> =>
    get(JOB, { params: { jobId }, unwrap: 'job' })
  return {
    getAsyncJob,
    listAsyncJobItems: (jobId, options) => {
      // This service calls its cursor paging `paging`.
      const list = ({
        cursorPaging,
      }: {
        cursorPaging?: CursorPaging
      }): Promise<ListAsyncJobItemsResponse> =>
        get(`${JOB}/items`, { params: { jobId }, query: { paging: cursorPaging } })
      return walkable(list, { cursorPaging: options?.paging }, 'results', signal)
    },
    async waitForAsyncJob(jobId) {
      for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, LONGEST_POLL_MS)) {
        const job = await getAsyncJob(jobId)
        if (job.status === 'FINISHED' || job.status === 'FAILED') return job
        await sleep(pause, signal)
      }
    },
  }
}
