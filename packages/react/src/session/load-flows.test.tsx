import { act, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { useAuth, useLoginCallback } from '../index'
import { CALLBACK, MEMBER, openShop } from '../test/shop'

vi.mock('./flows', () => {
  throw new TypeError('Failed to fetch dynamically imported module')
})

const LOAD_FAILED = { name: 'HandcartError', kind: 'network', code: 'LOAD_FAILED' }

it('reports login code that cannot be loaded, and logs out without it', async () => {
  const { run, logIn } = await openShop()
  await logIn()
  const { result } = run(() => useAuth())
  expect(await act(() => result.current.login(MEMBER))).toBeUndefined()
  expect(result.current).toMatchObject({ pending: false, error: LOAD_FAILED })
  await act(async () => result.current.clearError())
  expect(result.current).toMatchObject({ pending: false, error: undefined })

  await act(() => result.current.logout())
  expect(result.current).toMatchObject({ status: 'guest', error: undefined })
})

it('reports it on the callback page', async () => {
  const { run } = await openShop()
  const { result } = run(() => useLoginCallback(`${CALLBACK}#code=c&state=s`))
  await waitFor(() => expect(result.current).toMatchObject({ status: 'error', error: LOAD_FAILED }))
})
