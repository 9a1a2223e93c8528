import { expect, it, vi } from 'vitest'
import { lazy } from './lazy'

it('fails as a HandcartError, tries again, and then keeps the module', async () => {
  const cause = new TypeError('Failed to fetch dynamically imported module')
  const load = vi.fn().mockRejectedValueOnce(cause).mockResolvedValue('module')
  const flows = lazy('sign-in', load)
  expect(load).not.toHaveBeenCalled()
  await expect(flows()).rejects.toMatchObject({ name: 'HandcartError', code: 'LOAD_FAILED', cause })
  expect([await flows(), await flows()]).toEqual(['module', 'module'])
  expect(load).toHaveBeenCalledTimes(2)
})
