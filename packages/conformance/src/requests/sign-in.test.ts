import { createHash } from 'node:crypto'
import { afterEach, expect, it, vi } from 'vitest'
import { withDifferences } from '../intended-differences'
import { record } from './record'
import { signInOfEach } from './sessions'

afterEach(() => vi.unstubAllGlobals())

const challengeOf = (verifier) => createHash('sha256').update(verifier).digest('base64url')

it('generateOAuthData gives the same fields, with a challenge that fits its verifier', async () => {
  for (const signIn of Object.values(signInOfEach())) {
    const data = await signIn.generateOAuthData('https://shop.example/callback', '/cart')
    expect(data).toEqual({
      redirectUri: 'https://shop.example/callback',
      originalUri: '/cart',
      codeVerifier: expect.stringMatching(/^[\w.~-]{43}$/),
      codeChallenge: challengeOf(data.codeVerifier),
      state: expect.stringMatching(/^[\w.~-]{43}$/),
    })
  }
})

it.each([
  ['#code=a%2Bb&state=s', undefined],
  ['?code=a%2Bb&state=s', 'query'],
  ['#code=&state=s&error=access_denied&error_description=No+thanks', undefined],
])('parseFromUrl reads %s alike', (rest, mode) => {
  const { ours, official } = signInOfEach()
  const url = `https://shop.example/callback${rest}`
  expect(ours.parseFromUrl(url, mode)).toEqual(official.parseFromUrl(url, mode))
})

/** Logs in on a page whose frames load nothing, and post back a code at once. */
async function directLogin(signIn) {
  const page = new EventTarget()
  let authRequest: { state: string; codeChallenge: string }
  function append(frame) {
    const message = { origin: new URL(frame.src).origin, source: frame.contentWindow }
    const data = { code: 'code-1', state: authRequest.state }
    page.dispatchEvent(Object.assign(new Event('message'), message, { data }))
  }
  vi.stubGlobal('window', page)
  vi.stubGlobal('document', {
    createElement: () => ({ style: {}, contentWindow: {}, remove() {} }),
    body: { append, appendChild: append, contains: () => false },
  })
  const sent = await record(
    () => signIn.getMemberTokensForDirectLogin('session-1'),
    ({ body }) => {
      authRequest ??= body.auth.authRequest
    },
  )

  // The state and the PKCE pair are random, so they are checked here and then levelled.
  const grant = sent[1].body
  expect(authRequest.codeChallenge).toBe(challengeOf(grant.codeVerifier))
  Object.assign(authRequest, { state: 'random', codeChallenge: 'random' })
  grant.codeVerifier = 'random'
  return sent
}

it('getMemberTokensForDirectLogin sends the same two requests', async () => {
  const { ours, official } = signInOfEach()
  expect(await directLogin(ours)).toEqual(withDifferences(await directLogin(official), []))
})
