import { expect, it, onTestFinished } from 'vitest'
import { arrive } from '../../test/shopper'

async function listening() {
  const shop = await arrive()
  const listener = await shop.sandbox.listen()
  onTestFinished(listener.close)
  return { ...shop, ...listener }
}

it('serves on loopback and leaves the global Request and Response alone', async () => {
  const before = [Request, Response]
  const { url } = await listening()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
  expect((await fetch(url)).status).toBe(200)
  expect([Request, Response]).toEqual(before)
})

it('points hosted pages at the listener for as long as it is open', async () => {
  const { url, close, authUrl } = await listening()
  const hosted = await authUrl()
  expect(new URL(hosted).origin).toBe(url)
  expect(await (await fetch(hosted)).text()).toContain('Log in')
  await close()
  await expect(fetch(hosted)).rejects.toThrow('fetch failed')
  expect(new URL(await authUrl()).origin).toBe('https://sandbox.invalid')
})

it('names a port that is taken', async () => {
  const { sandbox, url } = await listening()
  const { port } = new URL(url)
  await expect(sandbox.listen(Number(port))).rejects.toMatchObject({
    code: 'EADDRINUSE',
    message: expect.stringContaining(`Port ${port} is already in use`),
  })
})

it('drops the connection for a network fault, and goes on serving', async () => {
  const { sandbox, url } = await listening()
  sandbox.faults.add({ network: true })
  await expect(fetch(url)).rejects.toThrow('fetch failed')
  expect((await fetch(url)).status).toBe(200)
})

it('refuses an oversized body', async () => {
  const { url } = await listening()
  const answer = await fetch(`${url}/oauth2/token`, { method: 'POST', body: 'x'.repeat(5e6) })
  expect(answer.status).toBe(413)
})
