import { expect, it } from 'vitest'
import { PAGES } from '../../bench/apps.js'
import { firstLoad } from '../../bench/first-load.js'

const MERCHANT_CODE = /\/merchant\/|\/stores\/(bulk|product-writes|inventory)/
const ACCOUNT_CODE = /\/identity\/|\/use-auth/
const filesOf = async (name) => Object.keys((await firstLoad(PAGES[name].ours)).inputs).join('\n')

it.each(Object.entries(PAGES))('%s is within its limit, with no merchant code', async (_, page) => {
  const { bytes, inputs } = await firstLoad(page.ours)
  expect(bytes).toBeLessThanOrEqual(page.limit)
  const files = Object.keys(inputs)
  expect(files).toContainEqual(expect.stringMatching(/core\/dist\/modules\/http\/transport\.js$/))
  expect(files.filter((file) => MERCHANT_CODE.test(file))).toEqual([])
})

it('brings TanStack Query with the catalog hooks, and not with the cart', async () => {
  expect(await filesOf('React shop')).toContain('@tanstack')
  expect(await filesOf('React cart')).not.toContain('@tanstack')
})

it("leaves account code to an app's lazy route", async () => {
  const { entry, route } = PAGES['React shop'].ours
  const eager = await firstLoad({ entry: `${entry}\n${route}` })
  expect(Object.keys(eager.inputs).join('\n')).toMatch(ACCOUNT_CODE)
  expect(await filesOf('React shop')).not.toMatch(ACCOUNT_CODE)
})
