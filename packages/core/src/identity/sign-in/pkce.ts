import type { CryptoSupply } from '../../auth/types'
import { usageError } from '../../errors/error'
import { toBase64Url } from '../../values/base64-url'

const DEFAULT_LENGTH = 43

function missing(name: keyof CryptoSupply): never {
  throw usageError(
    `Signing in needs Web Crypto, which React Native and plain-http pages lack. Pass crypto.${name} to the strategy.`,
  )
}

function base64Url(bytes: Uint8Array): string {
  return toBase64Url(String.fromCharCode(...bytes))
}

/** A verifier as RFC 7636 section 4.1 has it. Six random bits pick each character, so none is favoured. */
export async function randomText(supply?: CryptoSupply, length = DEFAULT_LENGTH): Promise<string> {
  if (!(Number.isInteger(length) && length >= 43 && length <= 128)) {
    throw usageError(`Expected a length between 43 and 128. Received ${length}.`)
  }
  const bytes = await (supply?.randomBytes?.(length) ??
    globalThis.crypto?.getRandomValues(new Uint8Array(length)))
  return bytes?.length >= length ? base64Url(bytes).slice(0, length) : missing('randomBytes')
}

/** The S256 challenge of RFC 7636 section 4.2. There is no fallback on `plain`. */
export async function challengeOf(verifier: string, supply?: CryptoSupply): Promise<string> {
  // A verifier is ASCII, and React Native may have no TextEncoder.
  const data = Uint8Array.from(verifier, (char) => char.charCodeAt(0))
  const digest = new Uint8Array(
    await (supply?.sha256?.(data) ?? globalThis.crypto?.subtle?.digest('SHA-256', data)),
  )
  return digest.length === 32 ? base64Url(digest) : missing('sha256')
}
