import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useMember, useUpdateMember } from '../index'
import { openShop } from '../test/shop'

async function openProfile() {
  const shop = await openShop()
  await shop.logIn()
  const { result } = shop.run(() => ({ ...useUpdateMember(), contact: useMember().data?.contact }))
  await waitFor(() => expect(result.current.contact?.firstName).toBe('Sam'))
  const save = (contact) => act(() => result.current.updateMember({ contact }))
  return { ...shop, result, save }
}

it('shows an edit in useMember, and clears a list that is saved empty', async () => {
  const { result, save } = await openProfile()
  expect((await save({ firstName: 'Ada', phones: ['555'] }))?.contact?.firstName).toBe('Ada')
  await waitFor(() => expect(result.current.contact?.phones).toEqual(['555']))
  await save({ phones: [] })
  await waitFor(() =>
    expect(result.current.contact).toMatchObject({ firstName: 'Ada', phones: [] }),
  )
})

it('reports an edit that failed halfway, and shows the half that was saved', async () => {
  const { result, save, sandbox } = await openProfile()
  await save({ phones: ['555'] })
  sandbox.faults.add({ path: /phones/, status: 503 })
  expect(await save({ firstName: 'Ada', phones: [] })).toBeUndefined()
  await waitFor(() =>
    expect(result.current).toMatchObject({
      pending: false,
      error: { status: 503 },
      contact: { firstName: 'Ada', phones: ['555'] },
    }),
  )
})
