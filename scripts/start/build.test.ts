import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { buildIfNeeded, needsBuild } from './build.mjs'

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'handcart-build-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

it('builds when there is no build or the source is newer, but not for a test or the API reference', () => {
  const folder = emptyFolder()
  function save(file: string, time: number) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), '')
    utimesSync(join(folder, file), time, time)
    return needsBuild(join(folder, 'dist/index.js'), [folder])
  }
  expect(save('src/index.ts', 1000)).toBe(true)
  expect(save('dist/index.js', 2000)).toBe(false)
  expect(save('src/cart/cart.test.tsx', 3000)).toBe(false)
  expect(save('docs/api/index.html', 3000)).toBe(false)
  expect(save('src/cart/cart.tsx', 3000)).toBe(true)
})

it('says so when nothing is installed', () => {
  expect(() => buildIfNeeded(emptyFolder())).toThrow(/not installed/)
})
