import { type HandcartError, usageError } from '../errors/error'
import { decodeBase64 } from './base64'

// Keys are handled as DER, one character per byte. RFC 8017 appendix A.1 gives the layout.
const SEQUENCE = '\x30'
const INTEGER = '\x02'
const BIT_STRING = '\x03'
const RSA_ALGORITHM = '\x30\x0d\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01\x05\x00'
const SPKI_BYTES_AT_2048_BITS = 292

// Line breaks as environment files escape them, and what editors, shells and chat tools add.
const NOISE = /\\+[rnt]|[\s\0\p{Cf}\ufffd"'`‘’“”]/gu
const PEM_BLOCK = /\p{Pd}BEGIN([A-Z\d]{1,40})\p{Pd}+([^\p{Pd}]*)(\p{Pd}+END)?/gu

function unusableKey(problem: string): HandcartError {
  return usageError(`publicKey ${problem}. Copy the public key from your app's dashboard.`)
}

function element(tag: string, content: string): string {
  return `${tag}\x82${String.fromCharCode(content.length >> 8, content.length & 255)}${content}`
}

function contentOfSequence(der: string | undefined): string {
  if (!der?.startsWith(SEQUENCE)) throw unusableKey('is neither a PEM key nor the base64 of one')
  // A length under 128 is written in place; a longer one says how many bytes it takes.
  const first = der.charCodeAt(1)
  const start = first < 128 ? 2 : 2 + first - 128
  let length = first < 128 ? first : 0
  for (const byte of der.slice(2, start)) length = length * 256 + byte.charCodeAt(0)
  if (der.length !== start + length) throw unusableKey('has characters missing or added')
  return der.slice(start)
}

function toSpki(der = ''): string {
  const content = contentOfSequence(der)
  // Private keys open with a one-byte version number.
  if (content.startsWith(`${INTEGER}\x01`)) throw unusableKey('is a private key')
  const isPkcs1 = content.startsWith(INTEGER)
  if (!isPkcs1 && !content.startsWith(RSA_ALGORITHM)) throw unusableKey('is not an RSA public key')
  const spki = isPkcs1 ? element(SEQUENCE, RSA_ALGORITHM + element(BIT_STRING, `\0${der}`)) : der
  if (spki.length < SPKI_BYTES_AT_2048_BITS) throw unusableKey('is shorter than 2048 bits')
  return spki
}

function readPemBlocks(text: string): string[] {
  return [...text.matchAll(PEM_BLOCK)].map(([, label = '', body = '', end]) => {
    if (label.includes('PRIVATE')) throw unusableKey('is a private key')
    if (label.includes('CERTIFICATE')) throw unusableKey('is a certificate')
    if (!end) throw unusableKey('has no END line (in a .env file, put quotes around its lines)')
    const der = decodeBase64(body)
    if (!der) throw unusableKey('has characters missing or added')
    return toSpki(der)
  })
}

function readPastedKeys(pasted: unknown): string[] {
  if (pasted != null && typeof pasted !== 'string') throw unusableKey('must be a string')
  const text = pasted?.replace(NOISE, '')
  if (!text) throw unusableKey('is missing')
  const blocks = readPemBlocks(text)
  if (blocks.length > 0) return blocks
  const decoded = decodeBase64(text)
  return decoded?.includes('-BEGIN') ? readPastedKeys(decoded) : [toSpki(decoded)]
}

/**
 * Reads RSA public keys however they were pasted, and gives each as a tidy SPKI PEM.
 * Errors never quote the text, which may be a secret pasted by mistake.
 */
export function readPublicKeys(pasted: string | readonly string[]): string[] {
  const keys = [pasted].flat().flatMap(readPastedKeys)
  if (keys.length === 0) throw unusableKey('is missing')
  return keys.map((spki) => `-----BEGIN PUBLIC KEY-----\n${btoa(spki)}\n-----END PUBLIC KEY-----`)
}
