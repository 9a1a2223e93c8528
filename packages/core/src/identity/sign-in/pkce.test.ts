import { createHash, randomBytes } from 'node:crypto'
import { afterEach, expect, it, vi } from 'vitest'
import { challengeOf, randomText } from './pkce'

// RFC 7636, appendix B.
const VERIFIER = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk'
const CHALLENGE = 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM'

afterEach(() => vi.unstubAllGlobals())

it("gives the RFC's challenge for its verifier", async () => {
  expect(await challengeOf(VERIFIER)).toBe(CHALLENGE)
})

it('makes verifiers of 43 to 128 unreserved characters', async () => {
  expect(await randomText()).toMatch(/^[\w.~-]{43}$/)
  expect(await randomText(undefined, 128)).toMatch(/^[\w.~-]{128}$/)
})

it.each([42, 129, 43.5])('refuses the length %d', async (length) => {
  await expect(randomText(undefined, length)).rejects.toThrow(
    `Expected a length between 43 and 128. Received ${length}.`,
  )
})

it('picks every character equally often over all byte values', async () => {
  const counts = new Map()
  for (let byte = 0; byte < 256; byte++) {
    const text = await randomText({ randomBytes: (length) => new Uint8Array(length).fill(byte) })
    counts.set(text[0], (counts.get(text[0]) ?? 0) + 1)
  }
  expect([...counts.values()]).toEqual(Array(64).fill(4))
})

it('asks for what is missing without Web Crypto, and takes it', async () => {
  vi.stubGlobal('crypto', undefined)
  await expect(challengeOf(VERIFIER)).rejects.toThrow('crypto.sha256')
  await expect(randomText()).rejects.toThrow('crypto.randomBytes')
  const sha256 = (data) => createHash('sha256').update(data).digest()
  expect(await challengeOf(VERIFIER, { sha256 })).toBe(CHALLENGE)
  expect(await randomText({ randomBytes })).toHaveLength(43)
})
