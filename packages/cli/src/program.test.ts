import { expect, it } from 'vitest'
import { version } from '../package.json'
import { handcart } from '../test/run'

it('prints its version', async () => {
  expect(await handcart(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
})
