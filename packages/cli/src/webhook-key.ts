import { createPrivateKey, generateKeyPairSync } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describeFileError } from './csv/read-text'
import { InputError } from './input-error'

export const DEFAULT_KEY_FILE = '.handcart/webhook-key.pem'

function writeNewKey(path: string): void {
  const folder = dirname(path)
  // A folder that is made for the key alone keeps itself out of Git.
  if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n')
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' })
  writeFileSync(path, pem, { mode: 0o600, flag: 'wx' })
}

/** The private key with which the sandbox signs events. The first call makes it. */
export function keptWebhookKey(path: string): string {
  let pem: Buffer
  try {
    if (!existsSync(path)) writeNewKey(path)
    pem = readFileSync(path)
  } catch (error) {
    throw new InputError(
      `Cannot keep the webhook key in ${path}: ${describeFileError(error)}. Name another file with --key-file.`,
    )
  }
  try {
    return String(createPrivateKey(pem).export({ type: 'pkcs8', format: 'pem' }))
  } catch {
    throw new InputError(`${path} holds no private key. Delete it, and a new one is made.`)
  }
}
