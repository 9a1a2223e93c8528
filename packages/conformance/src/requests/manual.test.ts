import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { intendedDifferences } from '../intended-differences'
import { ourMethods } from './clients'
import { comparisons } from './comparisons'

const manual = readFileSync(new URL('../../../../docs/compatibility.md', import.meta.url), 'utf8')
const rowOf = (start) => manual.split('\n').find((line) => line.startsWith(`| ${start} |`))

it('the compatibility page has a row for every method and every intended difference', () => {
  const names = [
    ...ourMethods.map((method) => `\`${method}\``),
    ...intendedDifferences.map(({ name }) => name),
  ]
  expect(names.filter((name) => !rowOf(name))).toEqual([])
})

it('the compatibility page gives the requests that each method sends', async () => {
  for (const method of ourMethods) {
    const sent = await comparisons.find((each) => each.method === method)?.ours()
    if (!sent) continue
    const documented = [...rowOf(`\`${method}\``).matchAll(/`([A-Z]+ \/[^`]+)`/g)].map(([, line]) =>
      expect.stringMatching(`^${line.replace(/\{\w+\}/g, '[^/]+')}$`),
    )
    expect(
      sent.map((request) => `${request.method} ${request.path}`),
      method,
    ).toEqual(documented)
  }
})
