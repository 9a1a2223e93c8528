import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useAuth, useLoginCallback, useMember } from '../index'
import { CALLBACK, MEMBER, openShop } from '../test/shop'

// The hidden frame needs a real browser, where the storefront's tests cover it.
const useFullPageAuth = () => useAuth({ redirectUri: CALLBACK })

it('signs in through the hosted page with one exchange, though the callback mounts twice', async () => {
  const { run, sandbox, visited, requestsTo } = await openShop()
  const auth = run(useFullPageAuth).result
  expect(auth.current.status).toBe('loading')
  await waitFor(() => expect(auth.current.status).toBe('guest'))
  await act(() => auth.current.startLogin({ returnTo: '/account' }))

  const url = await sandbox.members.completeLogin(visited[0] ?? '', MEMBER)
  sandbox.clearRequests()
  const callback = run(() => useLoginCallback(url)).result
  await waitFor(() => expect(callback.current).toEqual({ status: 'success', returnTo: '/account' }))
  expect(auth.current).toMatchObject({ status: 'member', loggedIn: true })
  expect(requestsTo(/token/)).toHaveLength(1)
})

it('reports a hosted login that was refused', async () => {
  const { run } = await openShop()
  const { result } = run(() => useLoginCallback(`${CALLBACK}#error=access_denied`))
  await waitFor(() =>
    expect(result.current).toMatchObject({ status: 'error', error: { code: 'access_denied' } }),
  )
})

it('gives a wrong password as a result and as an error, and caches nothing of it', async () => {
  const { run, queries, visited } = await openShop()
  const { result } = run(useFullPageAuth)
  const outcome = await act(() => result.current.login({ ...MEMBER, password: 'not-this-one' }))

  expect(outcome).toMatchObject({ loginState: 'FAILURE', errorCode: 'invalidPassword' })
  expect(result.current).toMatchObject({ pending: false, error: { code: 'invalidPassword' } })
  expect(queries.getMutationCache().getAll()).toEqual([])
  expect(visited).toEqual([])
})

it('registers, resends the code, survives a wrong one and goes on with the right one', async () => {
  const { run, sandbox, visited } = await openShop({ emailVerification: true })
  const { result } = run(useFullPageAuth)
  const registered = await act(() => result.current.register({ ...MEMBER, email: 'a@example.com' }))
  expect(registered?.loginState).toBe('EMAIL_VERIFICATION_REQUIRED')
  await act(() => result.current.resendVerification())
  expect(sandbox.mailbox).toHaveLength(2)
  expect((await act(() => result.current.verify('wrong')))?.loginState).toBe('FAILURE')

  await act(() => result.current.verify(sandbox.mailbox[1]?.code ?? ''))
  const url = await sandbox.members.completeLogin(visited[0] ?? '')
  run(() => useLoginCallback(url))
  await waitFor(() => expect(result.current.status).toBe('member'))
})

it('goes on from a request for a second factor', async () => {
  const { run, sandbox, visited } = await openShop({ secondFactor: true })
  const { result } = run(useFullPageAuth)
  await act(() => result.current.login(MEMBER))
  expect(result.current.error).toMatchObject({ code: 'STATUS_CHECK' })

  const emailData = { code: sandbox.mailbox[0]?.code ?? '' }
  const outcome = await act(() => result.current.verifySecondFactor('EMAIL', { emailData }))
  expect(outcome?.loginState).toBe('SUCCESS')
  expect(visited).toHaveLength(1)
})

it('does not report success when the session token cannot be traded', async () => {
  const { run } = await openShop({ published: false })
  const { result } = run(useFullPageAuth)
  expect(await act(() => result.current.login(MEMBER))).toBeUndefined()
  expect(result.current).toMatchObject({ status: 'guest', pending: false })
  expect(result.current.error?.message).toContain('Publish')
})

it('says whether a reset e-mail was requested', async () => {
  const { run, sandbox } = await openShop()
  const { result } = run(useFullPageAuth)
  const send = () => act(() => result.current.sendPasswordResetEmail(MEMBER.email, CALLBACK))
  sandbox.faults.add({ path: /recovery/, status: 500, times: 1 })
  expect([await send(), await send()]).toEqual([false, true])
  expect(sandbox.mailbox).toMatchObject([{ kind: 'passwordReset', to: MEMBER.email }])
})

it.each([
  { outage: false, pages: 1 },
  { outage: true, pages: 0 },
])('logs out, and leaves the page only if it can: %o', async ({ outage, pages }) => {
  const { run, logIn, sandbox, visited } = await openShop()
  await logIn()
  const { result } = run(useFullPageAuth)
  if (outage) sandbox.faults.add({ path: /./, network: true, times: 100 })
  await act(() => result.current.logout())
  expect(result.current.status).toBe('guest')
  expect(!!result.current.error).toBe(outage)
  expect(visited).toHaveLength(pages)
})

it('ends loading when the session cannot be read, and recovers', async () => {
  const { run, sandbox } = await openShop()
  let locked = true
  const storage = {
    ...memoryStorage(),
    getItem: () => (locked ? Promise.reject(new Error('Locked')) : null),
  }
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage })
  const { result } = run(() => ({ auth: useAuth(), member: { ...useMember() } }), {
    client: createClient({ auth, fetch: sandbox.fetch }),
  })
  await waitFor(() => expect(result.current.member.isError).toBe(true))
  expect(result.current.auth).toMatchObject({ status: 'error', error: { code: 'STORAGE_FAILED' } })

  locked = false
  await act(() => result.current.member.refetch())
  await waitFor(() => expect(result.current.member.data).toBeNull())
  expect(result.current.auth.status).toBe('guest')
})
