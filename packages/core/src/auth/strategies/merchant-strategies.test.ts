import nock from 'nock'
import { afterEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../../test/shop'
import { HOST, useNock } from '../../../test/wire'
import { apiKeyStrategy, appStrategy, createClient } from '../../index'

useNock()
afterEach(() => vi.unstubAllGlobals())

const APP = { appId: 'app', appSecret: 'app-secret', instanceId: 'instance' }
const GRANT = { client_id: 'app', client_secret: 'app-secret' }
const CREDENTIALS = { ...GRANT, instance_id: 'instance', grant_type: 'client_credentials' }
const grant = (token) =>
  nock(HOST)
    .post('/oauth2/token', CREDENTIALS)
    .reply(200, { access_token: token, expires_in: 14400 })
const accept = (authorization, times = 1, status = 200) =>
  nock(HOST, { reqheaders: { authorization } })
    .get('/x')
    .times(times)
    .reply(status, { authorization })
const call = (auth) => createClient({ auth }).request({ path: '/x' })

it('sends the key with the ids that it was given', async () => {
  nock(HOST, {
    reqheaders: { authorization: 'key', 'wix-account-id': 'account' },
    badheaders: ['wix-site-id'],
  })
    .get('/x')
    .reply(200, { ok: true })
  expect(await call(apiKeyStrategy({ apiKey: 'key', accountId: 'account' }))).toEqual({ ok: true })
})

it('gets one app token for concurrent and later calls', async () => {
  grant('t1')
  accept('t1', 11)
  const auth = appStrategy(APP)
  await Promise.all(Array.from({ length: 10 }, () => call(auth)))
  expect(await call(auth)).toEqual({ authorization: 't1' })
})

it('cleans pasted ids and secrets, and names one that is blank', async () => {
  grant('t1')
  accept('t1')
  const pasted = { appId: ' app', appSecret: 'app-secret\r\n', instanceId: 'instance\n' }
  expect(await call(appStrategy(pasted))).toEqual({ authorization: 't1' })
  expect(() => appStrategy({ ...APP, instanceId: ' ' })).toThrow('instanceId')
})

it('refuses a misspelt option, without its value', () => {
  const create = () => appStrategy({ appId: 'app', appSecret: 'app-secret', instanceID: 'private' })
  expect(create).toThrow('"instanceID"')
  expect(create).not.toThrow('private')
})

it('gets a new app token after a 401', async () => {
  grant('t1')
  grant('t2')
  accept('t1', 1, 401)
  accept('t2')
  expect(await call(appStrategy(APP))).toEqual({ authorization: 't2' })
})

it('caches the token of a legacy install, whose answer states no lifetime', async () => {
  nock(HOST)
    .post('/oauth/access', { ...GRANT, refresh_token: 'install', grant_type: 'refresh_token' })
    .reply(200, { access_token: 'old' })
  accept('old', 2)
  const auth = appStrategy({ ...APP, refreshToken: 'install' })
  await call(auth)
  expect(await call(auth)).toEqual({ authorization: 'old' })
})

it('reports a refused grant without the secret', async () => {
  nock(HOST)
    .post('/oauth2/token')
    .reply(400, { error: 'invalid_client', got: 'app-secret' }, { 'x-wix-request-id': 'r1' })
  expect(await failureOf(call(appStrategy(APP)))).toMatchObject({
    kind: 'auth',
    code: 'invalid_client',
    message:
      'Failed to fetch tokens from OAuth API: Bad Request, request id r1: {"error":"invalid_client","got":"[redacted]"}',
  })
})

it.each([
  [apiKeyStrategy, { apiKey: 'key', siteId: 'site' }],
  [appStrategy, APP],
])('keeps merchant secrets out of browsers unless told otherwise', (strategy, options) => {
  vi.stubGlobal('document', {})
  expect(() => strategy(options)).toThrow('must stay on a server')
  expect(strategy({ ...options, dangerouslyAllowBrowser: true })).toBeTypeOf('function')
})
