import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls, HOST, wireClient } from '../../test/wire'
import { asyncJobs } from './index'

const JOB = '/async-jobs/v1/async-jobs/j1'

describe('asyncJobs', () => {
  describeCalls(asyncJobs, [
    wireCase('getAsyncJob', ['j1'], `GET ${JOB}`, undefined, 'job'),
    wireCase(
      'listAsyncJobItems',
      ['j1', { paging: { limit: 5 } }],
      `GET ${JOB}/items?paging.limit=5`,
    ),
  ])

  it('walks the items of a job', async () => {
    nock(HOST)
      .get(`${JOB}/items`)
      .reply(200, { results: [{ id: 'a' }], pagingMetadata: { cursors: { next: 'more' } } })
    nock(HOST)
      .get(`${JOB}/items?paging.cursor=more`)
      .reply(200, { results: [{ id: 'b' }] })
    const ids = []
    for await (const { id } of wireClient().use(asyncJobs).listAsyncJobItems('j1')) ids.push(id)
    expect(ids).toEqual(['a', 'b'])
  })

  it('waits until a job has ended, also in failure', async () => {
    for (const status of ['PROCESSING', 'FAILED'])
      nock(HOST)
        .get(JOB)
        .reply(200, { job: { id: 'j1', status } })
    expect(await wireClient().use(asyncJobs).waitForAsyncJob('j1')).toEqual({
      id: 'j1',
      status: 'FAILED',
    })
  })
})
