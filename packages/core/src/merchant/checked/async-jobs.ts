import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { CURSOR_PAGING } from '../../query/shapes'
import { type AsyncJobsMethods, asyncJobs as uncheckedAsyncJobs } from '../async-jobs'

/** Follows the jobs that calls by filter start. The key needs the scope `SCOPE.ASYNC_JOB.READ`. */
export const asyncJobs: Module<AsyncJobsMethods> = (context) =>
  checked(uncheckedAsyncJobs(context), { listAsyncJobItems: [true, { paging: CURSOR_PAGING }] })
