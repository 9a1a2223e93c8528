// By subpath, as jose's main entry loads all of its algorithms.
import { type JWTVerifyOptions, jwtVerify } from 'jose/jwt/verify'
import { importSPKI } from 'jose/key/import'
import { HandcartError, usageError } from '../errors/error'
import type { OptionNames } from '../values/arguments'
import { type RawBody, readToken } from './body'
import { receiverError, WRONG_SIGNATURE } from './failures'
import { readPublicKeys } from './public-key'

export interface VerifyOptions {
  /**
   * The app's public key, in any form it survives being pasted in: PEM, with real or escaped line
   * breaks, base64 of a PEM, or the bare key. Give several while you change keys.
   */
  publicKey: string | readonly string[]
  /** How far Wix's clock may differ from this one. Default 30. */
  clockToleranceSeconds?: number
  /** Larger bodies are refused unread. Default 5 MiB. */
  maxBodyBytes?: number
}

export const VERIFY_OPTIONS: OptionNames<VerifyOptions> = {
  publicKey: true,
  clockToleranceSeconds: true,
  maxBodyBytes: true,
}

export interface VerifiedToken {
  token: string
  /** The claim that holds the message. */
  data: unknown
  /** In epoch seconds. */
  iat?: number
}

type Verifier = (body: RawBody) => Promise<VerifiedToken>

function checkLimit(value: number, name: string): void {
  if (!Number.isFinite(value) || value < 0) throw usageError(`${name} must be a number from 0 up`)
}

async function importKeys(pems: string[]): Promise<CryptoKey[]> {
  try {
    return await Promise.all(pems.map((pem) => importSPKI(pem, 'RS256')))
  } catch (cause) {
    throw new HandcartError('usage', 'publicKey is damaged and cannot be imported', { cause })
  }
}

export function createVerifier(options: VerifyOptions, claimChecks?: JWTVerifyOptions): Verifier {
  const pems = readPublicKeys(options?.publicKey)
  const { clockToleranceSeconds: clockTolerance = 30, maxBodyBytes = 5 * 1024 * 1024 } = options
  checkLimit(clockTolerance, 'clockToleranceSeconds')
  checkLimit(maxBodyBytes, 'maxBodyBytes')
  const checks = { ...claimChecks, algorithms: ['RS256'], clockTolerance }
  // Importing a key costs several times as much as checking a signature with it.
  let keys: Promise<CryptoKey[]> | undefined

  return async (body) => {
    const token = await readToken(body, maxBodyBytes)
    keys ??= importKeys(pems)
    let cause: unknown
    for (const key of await keys) {
      try {
        const { data, iat } = (await jwtVerify(token, key, checks)).payload
        return { token, data, iat }
      } catch (error) {
        cause = error
        // Any other fault, such as expiry, would only be hidden by trying the next key.
        if ((error as { code?: string }).code !== WRONG_SIGNATURE) break
      }
    }
    throw receiverError('INVALID_TOKEN', 'JWT is not valid', { cause })
  }
}
