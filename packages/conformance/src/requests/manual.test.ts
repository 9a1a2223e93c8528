import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { intendedDifferences } from '../intended-differences'
import { endpointTables } from './endpoint-tables'

const inDocs = (page) => fileURLToPath(new URL(`../../../../docs/${page}`, import.meta.url))

it('the assumptions page has a row for every intended difference', () => {
  const page = readFileSync(inDocs('reference/assumptions.md'), 'utf8')
  expect(intendedDifferences.filter(({ name }) => !page.includes(`\n| ${name} |`))).toEqual([])
})

it('the endpoints page ends with the requests that each method sends', async () => {
  const MARK = '<!-- The rest is generated: pnpm vitest run requests/manual --update -->\n\n'
  const [written] = readFileSync(inDocs('reference/endpoints.md'), 'utf8').split(MARK)
  await expect(written + MARK + (await endpointTables())).toMatchFileSnapshot(
    inDocs('reference/endpoints.md'),
  )
})
