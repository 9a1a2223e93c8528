import { createSigner } from '@handcart/sandbox'
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createWebhooks } from './index'
import { nowInSeconds, post, publicKey, receiver, signOrder } from './test/receiver'

const stranger = await createSigner({ newKey: true })
afterEach(() => vi.restoreAllMocks())

async function tampered() {
  const [header, , signature] = (await signOrder()).split('.')
  return [header, (await signOrder()).split('.')[1], signature].join('.')
}

const claims = async () => decodeJwt(await signOrder())
const keyAsSecret = new TextEncoder().encode(publicKey)

describe('a token that is not valid', () => {
  it.each([
    ['tampered', tampered, 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED'],
    ['wrong key', () => signOrder({ by: stranger }), 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED'],
    ['expired', () => signOrder({ claims: { exp: nowInSeconds() - 31 } }), 'ERR_JWT_EXPIRED'],
    [
      'not valid yet',
      () => signOrder({ claims: { nbf: nowInSeconds() + 600 } }),
      'ERR_JWT_CLAIM_VALIDATION_FAILED',
    ],
    ['none', async () => new UnsecuredJWT(await claims()).encode(), 'ERR_JOSE_ALG_NOT_ALLOWED'],
    [
      'HS256 with the public key as its secret',
      async () =>
        new SignJWT(await claims()).setProtectedHeader({ alg: 'HS256' }).sign(keyAsSecret),
      'ERR_JOSE_ALG_NOT_ALLOWED',
    ],
    ['empty', async () => '', 'ERR_JWS_INVALID'],
    ['plain JSON', async () => JSON.stringify(await claims()), 'ERR_JWS_INVALID'],
  ])('%s: reaches no handler', async (_, make, code) => {
    const { webhooks, handler, onError } = receiver()
    webhooks.onAny(handler)
    const token = await make()
    const error = {
      name: 'HandcartError',
      kind: 'auth',
      message: 'JWT is not valid',
      cause: { code },
    }

    await expect(webhooks.verify(token)).rejects.toMatchObject(error)
    await expect(webhooks.process(token)).rejects.toMatchObject(error)
    const answer = await webhooks.handle(post(token))

    expect([answer.status, await answer.text()]).toEqual([401, ''])
    expect(handler).not.toHaveBeenCalled()
    expect(onError).toHaveBeenCalledTimes(2)
  })
})

describe('keys and clocks', () => {
  it('tolerates a clock that is a little ahead', async () => {
    const token = await signOrder({ claims: { exp: nowInSeconds() - 5 } })
    expect(await receiver().deliver(token)).toBe(200)
    expect(await receiver({ clockToleranceSeconds: 0 }).deliver(token)).toBe(401)
  })

  it('accepts a retry that was signed two days ago', async () => {
    const token = await signOrder({ claims: { iat: nowInSeconds() - 48 * 3600 } })
    expect(await receiver().deliver(token)).toBe(200)
  })

  it('accepts each of several keys, and still tells of expiry', async () => {
    const { deliver, webhooks } = receiver({ publicKey: [stranger.publicKey, publicKey] })
    expect(await deliver(await signOrder())).toBe(200)
    expect(await deliver(await signOrder({ by: stranger }))).toBe(200)
    const expired = await signOrder({ by: stranger, claims: { exp: 1 } })
    await expect(webhooks.verify(expired)).rejects.toMatchObject({
      cause: { code: 'ERR_JWT_EXPIRED' },
    })
  })

  it('imports the key once', async () => {
    const tokens = await Promise.all([signOrder(), signOrder(), signOrder()])
    const importKey = vi.spyOn(crypto.subtle, 'importKey')
    expect(await Promise.all(tokens.map(receiver().deliver))).toEqual([200, 200, 200])
    expect(importKey).toHaveBeenCalledOnce()
  })

  it.each([
    ['clockToleranceSeconds', -1],
    ['maxBodyBytes', Number.NaN],
    ['store', {}],
    ['onError', 'log'],
    ['waitUntil', true],
  ])('refuses a wrong %s at once', (name, value) => {
    expect(() => createWebhooks({ publicKey, [name]: value })).toThrow(`${name} must`)
  })
})
