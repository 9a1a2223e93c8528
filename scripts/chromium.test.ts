import { join } from 'node:path'
import { expect, it } from 'vitest'
import { findChromium } from '../packages/cli/every-template/test/find-chromium.js'
import { folderWith } from './test/folder'

// A browser in /Applications would be found before the planted ones.
it.skipIf(process.platform === 'darwin').each([
  ['PATH', 'chromium'],
  ['HOME', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['PROGRAMFILES', 'Google/Chrome/Application/chrome.exe'],
  ['PROGRAMFILES(X86)', 'Microsoft/Edge/Application/msedge.exe'],
])('finds a browser under %s, unless CHROMIUM_PATH names another', (variable, file) => {
  const folder = folderWith({ [file]: '' })
  expect(findChromium({ [variable]: folder })).toBe(join(folder, file))
  expect(findChromium({ [variable]: folder, CHROMIUM_PATH: join(folder, 'gone') })).toBeUndefined()
})
