import {
  type CryptoKey,
  calculateJwkThumbprint,
  exportJWK,
  exportSPKI,
  generateKeyPair,
  importJWK,
  importPKCS8,
} from 'jose'

interface SigningKeys {
  id: string
  privateKey: CryptoKey
  /** SPKI PEM, as the app dashboard shows it. */
  publicKey: string
}

async function describe(privateKey: CryptoKey, publicKey: CryptoKey): Promise<SigningKeys> {
  const thumbprint = await calculateJwkThumbprint(publicKey)
  return { id: thumbprint.slice(0, 8), privateKey, publicKey: await exportSPKI(publicKey) }
}

async function generateKeys(): Promise<SigningKeys> {
  const { privateKey, publicKey } = await generateKeyPair('RS256')
  return describe(privateKey, publicKey)
}

async function importKeys(pem: string): Promise<SigningKeys> {
  const privateKey = await importPKCS8(pem.trim(), 'RS256', { extractable: true }).catch(() => {
    throw new TypeError('privateKey must be an RSA key as PKCS #8 PEM')
  })
  const { n, e } = await exportJWK(privateKey)
  return describe(privateKey, await importJWK({ kty: 'RSA' as const, n, e }, 'RS256'))
}

/** One pair for the process: making an RSA key costs more than all the rest of a sandbox. */
let shared: Promise<SigningKeys> | undefined

export function keysFor(options: { privateKey?: string; newKey?: boolean }): Promise<SigningKeys> {
  if (options.privateKey !== undefined) return importKeys(options.privateKey)
  if (options.newKey) return generateKeys()
  shared ??= generateKeys()
  return shared
}
