import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import { createSigner } from '@handcart/sandbox'
import { expect, it } from 'vitest'
import { createWebhooks } from './index'
import { publicKey, receiver, signOrder } from './test/receiver'

const pem = publicKey.trim()
const bare = pem.split('\n').slice(1, -1).join('\n')
const pkcs1 = createPublicKey(pem).export({ type: 'pkcs1', format: 'pem' }) as string
const other = await createSigner({ newKey: true })

it.each([
  ['PEM', `${pem}\n`],
  ['CRLF', pem.replaceAll('\n', '\r\n')],
  ['indented', pem.replace(/^/gm, '    ')],
  ['escaped line breaks', pem.replaceAll('\n', '\\n')],
  ['twice escaped line breaks', pem.replaceAll('\n', '\\\\r\\\\n')],
  ['spaces for line breaks', pem.replaceAll('\n', ' ')],
  ['no line breaks', pem.replaceAll('\n', '')],
  ['in quotes', `"${pem}"`],
  ['with its variable name', `PUBLIC_KEY='${pem}'`],
  ['a byte order mark', `\ufeff${pem}`],
  ['UTF-16 read as UTF-8', Buffer.from(`\ufeff${pem}`, 'utf16le').toString()],
  ['typographic dashes', pem.replaceAll('-----', '—–')],
  ['base64 of the PEM', btoa(pem)],
  ['wrapped base64 of the PEM', `${btoa(pem).replace(/.{76}/g, '$&\n')}\n`],
  ['the bare body', bare],
  ['PKCS#1', pkcs1],
  ['the second of two in one text', `${other.publicKey}\n${pem}`],
])('reads a key: %s', async (_, pasted) => {
  expect(await receiver({ publicKey: pasted }).deliver(await signOrder())).toBe(200)
})

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
const pkcs8 = privateKey.export({ type: 'pkcs8', format: 'pem' }) as string
const spki = { type: 'spki', format: 'pem' } as const

it.each([
  ['is a private key', pkcs8],
  ['is a private key', privateKey.export({ type: 'pkcs1', format: 'pem' })],
  ['is a private key', privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64')],
  ['is a private key', btoa(pkcs8)],
  ['is a certificate', pem.replaceAll('PUBLIC KEY', 'CERTIFICATE')],
  [
    'is not an RSA public key',
    generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey.export(spki),
  ],
  [
    'is shorter than 2048 bits',
    generateKeyPairSync('rsa', { modulusLength: 1024 }).publicKey.export(spki),
  ],
  ['has no END line (in a .env file, put quotes around its lines)', pem.split('\n')[0]],
  ['has characters missing or added', pem.split('\n').toSpliced(3, 1).join('\n')],
  ['is neither a PEM key nor the base64 of one', 'a0b1c2d3-an-app-secret'],
  ['is missing', undefined],
  ['is missing', ' '],
  ['is missing', []],
  ['must be a string', Buffer.from(pem)],
])('says that a key %s, without quoting it (%#)', (problem, pasted) => {
  expect(() => createWebhooks({ publicKey: pasted as string })).toThrow(
    expect.objectContaining({
      kind: 'usage',
      message: `publicKey ${problem}. Copy the public key from your app's dashboard.`,
    }),
  )
})
