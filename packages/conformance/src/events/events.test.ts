import { createWebhooks } from '@handcart/core/webhooks'
import { createSigner } from '@handcart/sandbox'
import { AppStrategy, createClient } from '@wix/sdk'
import { describe, expect, it } from 'vitest'
import typesByKind from './event-types.json'
import { officialEvents, officialFacts } from './official-events'

const signer = await createSigner()
const { publicKey } = signer

const content = {
  id: 'entity-1',
  createdDate: '2030-01-02T03:04:05.678Z',
  note: 'Zoë said "hi" \\ ☕',
  parts: [{ id: 'part-1', count: 0, ready: false }],
}
const envelopes = {
  created: { createdEvent: { entity: content } },
  updated: { updatedEvent: { currentEntity: content, modifiedFields: { note: 'Before' } } },
  deleted: { deletedEvent: { deletedEntity: content } },
  action: { actionEvent: { body: content } },
}

/** Built here, layer by layer, so that the sandbox's idea of an envelope plays no part. */
function sign(type, kind, { by = signer, lifetime = 60 } = {}) {
  const domainEvent = {
    id: 'event-1',
    entityId: content.id,
    entityFqdn: 'wix.some.entity',
    slug: kind,
    eventTime: '2030-01-02T03:04:06.000Z',
    entityEventSequence: '9007199254740993',
    triggeredByAnonymizeRequest: false,
    originatedFrom: 'an-action',
    ...envelopes[kind],
  }
  const message = {
    eventType: type,
    instanceId: 'instance-1',
    identity: JSON.stringify({ identityType: 'MEMBER', memberId: 'member-1' }),
    accountInfo: { accountId: 'account-1', siteId: 'site-1' },
    data: JSON.stringify(kind === 'legacy' ? content : domainEvent),
  }
  const iat = Math.floor(Date.now() / 1000) - 120
  return by.sign({ data: JSON.stringify(message), iat, exp: iat + 120 + lifetime })
}

async function officiallyHandled(type, token) {
  const client = createClient({ auth: AppStrategy({ appId: 'app-1', publicKey }) })
  const received = []
  client.use(officialEvents.get(type))((event) => received.push(event))
  await client.webhooks.process(token)
  return received
}

async function handled(type, token) {
  const webhooks = createWebhooks({ publicKey })
  const received = []
  webhooks.on(type, (event) => received.push(event))
  await webhooks.process(token)
  return received
}

it('lists exactly the 120 types that the official packages export', () => {
  const listed = Object.values(typesByKind).flat()
  expect(listed).toHaveLength(120)
  expect(listed.sort()).toEqual([...officialEvents.keys()].sort())
})

for (const [kind, types] of Object.entries(typesByKind)) {
  describe(`both SDKs hand the same facts to a handler: ${kind}`, () => {
    it.each(types)('%s', async (type) => {
      const token = await sign(type, kind)
      const [official] = await officiallyHandled(type, token)
      const ours = await handled(type, token)
      expect(ours).toEqual([{ type, kind, ...officialFacts(official) }])
      expect(ours[0].entity ?? ours[0].data).toEqual(content)
    })
  })
}

describe.each([
  ['signed with another key', async () => ({ by: await createSigner({ newKey: true }) })],
  ['that has expired', async () => ({ lifetime: -100 })],
])('a token %s', (_name, options) => {
  it('is refused by both', async () => {
    const type = 'wix.ecom.v1.order_created'
    const token = await sign(type, 'created', await options())
    await expect(officiallyHandled(type, token)).rejects.toThrow(/signature|exp/)
    await expect(handled(type, token)).rejects.toThrow('JWT is not valid')
  })
})
