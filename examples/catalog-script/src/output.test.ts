import { expect, it } from 'vitest'
import { progressBar } from './output'

function draw(isTTY, total) {
  const written = []
  const bar = progressBar('Work', { isTTY, write: (text) => written.push(text) })
  for (let done = 1; done <= total; done++) bar.update({ done, total })
  bar.end()
  return written
}

it('redraws one line on a terminal', () => {
  expect(draw(true, 2)).toEqual([
    `\rWork [${'#'.repeat(15)}${'-'.repeat(15)}] 1/2`,
    `\rWork [${'#'.repeat(30)}] 2/2`,
    '\n',
  ])
})

it('keeps a log short', () => {
  const lines = draw(false, 1000)
  expect(lines).toHaveLength(11)
  expect(lines.at(-1)).toMatch(/1000\/1000\n$/)
})
