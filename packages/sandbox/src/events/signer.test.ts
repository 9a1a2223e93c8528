import { decodeJwt, exportPKCS8, exportSPKI, generateKeyPair, importSPKI, jwtVerify } from 'jose'
import { expect, test } from 'vitest'
import { credentials } from '../kernel/credentials'
import { createSandbox } from '../sandbox'
import { createSigner } from './signer'

const signer = await createSigner({ now: () => 1_700_000_000_000 })
const cart = { id: 'cart-1' }
const messageOf = (token) => JSON.parse(decodeJwt(token).data)
const payloadOf = async (event) => JSON.parse(messageOf(await signer.signEvent(event)).data)

test('an event is an RS256 token of nested JSON strings', async () => {
  const identity = { identityType: 'MEMBER', memberId: 'm-1' }
  const token = await signer.signEvent({
    type: 'wix.ecom.v1.cart_updated',
    kind: 'updated',
    payload: cart,
    id: 'evt-1',
    sequence: 7,
    modifiedFields: { buyerNote: 'old' },
    identity,
  })
  const { payload, protectedHeader } = await jwtVerify(
    token,
    await importSPKI(signer.publicKey, 'RS256'),
    { currentDate: new Date(1_700_000_000_000) },
  )
  expect(protectedHeader).toEqual({ alg: 'RS256', kid: expect.any(String) })
  expect(payload).toEqual({ data: expect.any(String), iat: 1_700_000_000, exp: 1_703_600_000 })
  const message = messageOf(token)
  expect(message).toMatchObject({
    eventType: 'wix.ecom.v1.cart_updated',
    instanceId: credentials.instanceId,
    identity: JSON.stringify(identity),
    accountInfo: { siteId: credentials.siteId },
  })
  expect(JSON.parse(message.data)).toEqual({
    id: 'evt-1',
    entityFqdn: 'wix.ecom.v1.cart',
    slug: 'updated',
    entityId: 'cart-1',
    eventTime: '2023-11-14T22:13:20.000Z',
    entityEventSequence: '7',
    triggeredByAnonymizeRequest: false,
    updatedEvent: { currentEntity: cart, modifiedFields: { buyerNote: 'old' } },
  })
})

test.each([
  [{ kind: 'created' }, 'createdEvent', { entity: cart }],
  [{ kind: 'created', asJson: 'string' }, 'createdEvent', { entityAsJson: '{"id":"cart-1"}' }],
  [{ kind: 'updated', asJson: 'object' }, 'updatedEvent', { currentEntityAsJson: cart }],
  [{ kind: 'deleted' }, 'deletedEvent', { deletedEntity: cart }],
  [{ kind: 'deleted', payload: undefined, asJson: 'string' }, 'deletedEvent', {}],
  [{ kind: 'action' }, 'actionEvent', { body: cart }],
])('the envelope of %j', async (input, field, envelope) => {
  expect((await payloadOf({ type: 'a.b_c', payload: cart, ...input }))[field]).toEqual(envelope)
})

test('a legacy payload is the event itself', async () => {
  expect(await payloadOf({ type: 'a.B', kind: 'legacy', payload: cart })).toEqual(cart)
})

test.each([
  ['wix.ecom.v1.order', 'payment_status_updated'],
  ['wix.ecom.v1.order_payment_request', 'paid'],
  ['wix.stores.catalog.v3.inventory_item', 'updated_with_reason'],
])('an action of %s has the slug %s', async (entityFqdn, slug) => {
  const payload = await payloadOf({ type: `${entityFqdn}_${slug}`, kind: 'action', payload: {} })
  expect(payload).toMatchObject({ entityFqdn, slug })
})

test('an unknown kind is refused', async () => {
  await expect(signer.signEvent({ type: 'a', kind: 'changed' })).rejects.toThrow('kind must be')
})

test('a plugin call names issuer and audience, and claims can be replaced', async () => {
  const call = { componentType: 'ECOM_VALIDATIONS', request: { a: 1 } }
  expect(decodeJwt(await signer.signPluginCall(call, { iat: undefined, exp: 5 }))).toEqual({
    iss: 'wix.com',
    aud: credentials.appId,
    exp: 5,
    data: {
      request: { a: 1 },
      metadata: expect.objectContaining({ appExtensionType: 'ECOM_VALIDATIONS' }),
    },
  })
})

test('signers share a key unless they ask for a new one', async () => {
  expect((await createSigner()).publicKey).toBe(signer.publicKey)
  expect((await createSigner({ newKey: true })).publicKey).not.toBe(signer.publicKey)
})

test("signs with a given key, which a sandbox's added sites share", async () => {
  const pair = await generateKeyPair('RS256', { extractable: true })
  const privateKey = await exportPKCS8(pair.privateKey)
  const sandbox = await createSandbox({ privateKey, productCount: 0 })
  expect((await sandbox.addSite()).publicKey).toBe(await exportSPKI(pair.publicKey))
  const token = await (await createSigner({ privateKey })).sign({ a: 1 })
  expect((await jwtVerify(token, pair.publicKey)).payload).toEqual({ a: 1 })
  await expect(createSandbox({ privateKey: 'x' })).rejects.toThrow('privateKey must be an RSA key')
})
