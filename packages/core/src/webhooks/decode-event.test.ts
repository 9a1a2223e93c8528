import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isHandcartError } from '../errors/error'
import { decodeEvent } from './decode-event'
import { createWebhooks, type WebhookEventType } from './index'
import { EVENT_KINDS } from './test/event-kinds'
import { publicKey, receiver, signer } from './test/receiver'

const message = (payload: unknown, rest = {}) =>
  JSON.stringify({
    eventType: 'type',
    instanceId: 'inst-1',
    data: JSON.stringify(payload),
    ...rest,
  })

describe('envelopes', () => {
  it('flattens the three layers of a delivery', () => {
    const facts = {
      id: 'evt-1',
      entityFqdn: 'wix.ecom.v1.cart',
      slug: 'updated',
      entityId: 'cart-1',
      eventTime: '2023-11-14T22:13:20.123456Z',
      entityEventSequence: '9007199254740993',
      triggeredByAnonymizeRequest: false,
    }
    const entity = { id: 'cart-1', buyerNote: 'ñew 🎁' }
    const modifiedFields = { buyerNote: 'old' }
    const identity = { identityType: 'MEMBER', memberId: 'm-1' }
    const accountInfo = { accountId: 'acc-1', siteId: 'site-1' }
    const claim = message(
      { ...facts, updatedEvent: { currentEntity: entity, modifiedFields } },
      { identity: JSON.stringify(identity), accountInfo },
    )
    expect(decodeEvent(claim)).toStrictEqual({
      type: 'type',
      kind: 'updated',
      instanceId: 'inst-1',
      identity,
      accountInfo,
      entity,
      modifiedFields,
      ...facts,
    })
  })

  describe.each([
    ['created', 'entity', 'entity'],
    ['updated', 'currentEntity', 'entity'],
    ['deleted', 'deletedEntity', 'entity'],
    ['action', 'body', 'data'],
  ])('%s', (kind, field, target) => {
    const content = { id: 'x' }
    it.each([
      [field, content],
      [`${field}AsJson`, content],
      [`${field}AsJson`, JSON.stringify(content)],
    ])('reads %s: %j', (name, value) => {
      expect(decodeEvent(message({ [`${kind}Event`]: { [name]: value } }))).toStrictEqual({
        type: 'type',
        instanceId: 'inst-1',
        kind,
        [target]: content,
      })
    })
  })

  it('reads a deletion that carries no entity', () => {
    const event = decodeEvent(message({ entityId: 'x', deletedEvent: { movedToTrash: true } }))
    expect(event).toMatchObject({ kind: 'deleted', entityId: 'x', movedToTrash: true })
    expect(event).not.toHaveProperty('entity')
  })

  it.each([
    [{ productId: 'x', changedFields: ['name'] }, { productId: 'x' }],
    [{ collectionId: 'x' }, { collectionId: 'x' }],
    [{ collection_Id: 'x' }, { collectionId: 'x' }],
    [{ inventoryItemId: 'x', productId: 'p' }, { productId: 'p' }],
    [{ cartId: 'x' }, { cartId: 'x' }],
  ])('finds the entity id of the legacy event %j', (payload, data) => {
    expect(decodeEvent(message(payload))).toMatchObject({ kind: 'legacy', entityId: 'x', data })
  })

  it.each([
    [undefined, 'data claim is not an object'],
    ['{"email": "shopper@example.com"', 'data claim is not JSON'],
    [message({}, { eventType: '' }), 'eventType is missing'],
    [message({}, { instanceId: 1 }), 'instanceId is missing'],
    [message([]), 'payload is not an object'],
    [message({ createdEvent: {} }), 'entity is missing'],
  ])('answers 400 to a signed token that is no event (%#)', async (data, problem) => {
    const { deliver, onError } = receiver()
    expect(await deliver(await signer.sign({ data }))).toBe(400)
    expect(onError.mock.calls[0]?.[0].message).toBe(`The token is signed, but its ${problem}`)
  })
})

it('hands each of the 120 types to its own handler', async () => {
  const webhooks = createWebhooks({ publicKey })
  const seen: unknown[] = []
  const types = Object.keys(EVENT_KINDS) as WebhookEventType[]
  for (const type of types) {
    webhooks.on(type, (event) => seen.push([type, event.kind, event.entity ?? event.data]))
  }
  for (const type of types) {
    await webhooks.process(
      await signer.signEvent({ type, kind: EVENT_KINDS[type], payload: { type } }),
    )
  }
  expect(seen).toHaveLength(120)
  expect(seen).toEqual(types.map((type) => [type, EVENT_KINDS[type], { type }]))
})

describe('any input', () => {
  const junk = fc.jsonValue({ maxDepth: 2 })
  const mostly = (good: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: good, weight: 8 }, junk)
  const layer = (good: fc.Arbitrary<unknown>) =>
    mostly(
      fc.oneof(
        good,
        good.map((value) => JSON.stringify(value)),
      ),
    )
  const some = (names: string[], value: fc.Arbitrary<unknown>) =>
    fc.dictionary(fc.constantFrom(...names, '__proto__', 'type', 'kind'), value, { maxKeys: 3 })
  const content = layer(fc.dictionary(fc.string(), junk, { maxKeys: 2 }))
  const fields = ['entity', 'currentEntity', 'deletedEntity', 'body'].flatMap((name) => [
    name,
    `${name}AsJson`,
  ])
  const envelopes = [
    'createdEvent',
    'updatedEvent',
    'deletedEvent',
    'actionEvent',
    'id',
    'productId',
  ]
  const claims = layer(
    fc.record({
      eventType: mostly(fc.string()),
      instanceId: mostly(fc.string()),
      identity: content,
      data: layer(some(envelopes, layer(some(fields, content)))),
    }),
  )

  it('decodes to an event or a HandcartError', () => {
    const outcomes = new Set()
    const decode = (claim: unknown) => {
      try {
        return decodeEvent(claim)
      } catch (error) {
        if (!isHandcartError(error)) throw error
        outcomes.add(error.code)
      }
    }
    const property = fc.property(claims, (claim) => {
      const event = decode(claim)
      if (!event) return
      outcomes.add(event.kind)
      expect(Object.getPrototypeOf(event)).toBe(Object.prototype)
      expect([typeof event.type, typeof event.instanceId]).toEqual(['string', 'string'])
      if (event.kind !== 'deleted') expect(event.entity ?? event.data).toBeTypeOf('object')
    })
    fc.assert(property, { seed: 20260105, numRuns: 3000 })
    expect(outcomes).toEqual(
      new Set(['created', 'updated', 'deleted', 'action', 'legacy', 'MALFORMED_PAYLOAD']),
    )
  })

  it('is refused when it is not signed', async () => {
    const { deliver, handler } = receiver()
    const parts = fc.array(
      fc.json().map((text) => Buffer.from(text).toString('base64url')),
      { maxLength: 4 },
    )
    const bodies = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
      parts.map((each) => each.join('.')),
    )
    const property = fc.asyncProperty(bodies, async (body) => (await deliver(body)) === 401)
    await fc.assert(property, { seed: 20260105, numRuns: 500 })
    expect(handler).not.toHaveBeenCalled()
  })
})
