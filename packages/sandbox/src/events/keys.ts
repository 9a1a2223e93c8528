import { type CryptoKey, calculateJwkThumbprint, exportSPKI, generateKeyPair } from 'jose'

export interface SigningKeys {
  id: string
  privateKey: CryptoKey
  /** SPKI PEM, as the app dashboard shows it. */
  publicKey: string
}

export async function generateKeys(): Promise<SigningKeys> {
  const { privateKey, publicKey } = await generateKeyPair('RS256')
  const thumbprint = await calculateJwkThumbprint(publicKey)
  return { id: thumbprint.slice(0, 8), privateKey, publicKey: await exportSPKI(publicKey) }
}

let shared: Promise<SigningKeys> | undefined

/** One pair for the process: making an RSA key costs more than all the rest of a sandbox. */
export function sharedKeys(): Promise<SigningKeys> {
  shared ??= generateKeys()
  return shared
}
