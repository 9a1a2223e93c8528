// One instance of an app, in a process of its own. The test sends it deliveries, and decides how
// each run of its handler ends.
import { createWebhooks, redisDeliveryStore } from '@handcart/core/webhooks'
import { createClient } from '@redis/client'

const [port, publicKey] = process.argv.slice(2)
const redis = createClient({
  socket: { host: '127.0.0.1', port: Number(port), reconnectStrategy: 20 },
})
await redis.on('error', () => {}).connect()

const verdicts = new Map<string, (succeeds: boolean) => void>()

function receiver(timeoutMs: number) {
  const store = redisDeliveryStore((command) => redis.sendCommand(command), {
    prefix: 'webhook:',
    timeoutMs,
  })
  const webhooks = createWebhooks({ publicKey, store, onError() {} })
  webhooks.on('wix.ecom.v1.order_created', async ({ id }) => {
    const succeeds = await new Promise((resolve) => {
      verdicts.set(id, resolve)
      process.send({ running: id })
    })
    if (!succeeds) throw new Error('The handler failed')
  })
  return webhooks
}

// A busy machine must not pass for an outage, so only deliveries during one have a short limit.
const [patient, hasty] = [receiver(60_000), receiver(50)]

process.on('message', async ({ call, token, duringOutage, awaitsOutage, eventId, succeeds }) => {
  if (eventId) return verdicts.get(eventId)(succeeds)
  if (awaitsOutage) {
    if (redis.isReady) await new Promise((resolve) => redis.once('error', resolve))
    return process.send({ call })
  }
  if (!token) return process.send({ call, result: await redis.ping() })
  const request = new Request('http://localhost/', { method: 'POST', body: token })
  const { status } = await (duringOutage ? hasty : patient).handle(request)
  process.send({ call, result: status })
})
process.on('disconnect', () => process.exit())
process.send({ call: 'ready' })
