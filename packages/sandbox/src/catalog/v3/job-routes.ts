import { Hono } from 'hono'
import { optionalEnum } from '../../kernel/body'
import { findPage, pagedQuery, pageView } from '../../query/page'
import { filterable, type Schema } from '../../query/schema'
import { Table } from '../../query/table'
import { type Call, endpointsOf, notFound } from '../access'
import type { Job, JobItem } from '../jobs'
import type { CatalogState } from '../state'

const schema: Schema<JobItem> = {
  name: 'job items',
  paging: ['cursor'],
  sequence: (item) => item.originalIndex,
  fields: { success: filterable('boolean', (item) => item.success) },
}

const FILTERS = { ALL: {}, FAILED_ONLY: { success: false }, SUCCESSFUL_ONLY: { success: true } }

/** Guess: a job whose items fail still ends as `FINISHED`. */
function jobView({ id, createdAt, size, items }: Job): object {
  const itemsSucceeded = items?.all().filter(({ success }) => success).length ?? 0
  return {
    id,
    createdDate: new Date(createdAt).toISOString(),
    status: items ? 'FINISHED' : 'PROCESSING',
    counters: {
      itemsToProcess: size,
      itemsSucceeded,
      itemsFailed: items ? size - itemsSucceeded : 0,
    },
  }
}

export function jobRoutes(state: CatalogState): Hono {
  const { write: forMerchants } = endpointsOf(state, 'either')

  function jobAt({ param }: Call): Job {
    const job = state.jobs.get(param('id'))
    if (!job) throw notFound('job', param('id'))
    return job
  }

  function items(call: Call): object {
    const { statusFilter, paging } = call.input
    const wanted = optionalEnum(statusFilter, 'statusFilter', [
      'ALL',
      'FAILED_ONLY',
      'SUCCESSFUL_ONLY',
    ])
    const table = jobAt(call).items ?? new Table<JobItem>()
    const page = findPage({ table, schema }, pagedQuery(FILTERS[wanted ?? 'ALL'], paging))
    return pageView('results', page, ({ originalIndex, ...item }) => item)
  }

  return new Hono()
    .get(
      '/:id',
      forMerchants((call) => ({ job: jobView(jobAt(call)) })),
    )
    .get('/:id/items', forMerchants(items))
}
