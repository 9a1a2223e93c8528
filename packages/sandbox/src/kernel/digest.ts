import { sha1 } from '@noble/hashes/legacy'
import { sha256 } from '@noble/hashes/sha2'
import { bytesToHex } from '@noble/hashes/utils'
import { base64url } from 'jose'

// Web Crypto hashes only asynchronously, and the sandbox needs its ids at once.

export function sha1Hex(text: string): string {
  return bytesToHex(sha1(text))
}

export function sha256Base64url(text: string): string {
  return base64url.encode(sha256(text))
}
