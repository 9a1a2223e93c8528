import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, it } from 'vitest'

const inRepo = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url))

/** Exists in memory only. */
const FILE = inRepo('user-server.ts')
const PROGRAM = `
import { createServer } from 'node:http'
import * as core from '@handcart/core'
import { createSessionHandler } from '@handcart/core/server'
import { createWebhooks, toNodeHandler } from '@handcart/core/webhooks'

const { BASE_URL: baseUrl, SITE_ID: siteId, CLIENT_ID: clientId, INSTANCE_ID: instanceId } = process.env
const { LANGUAGE: language, CURRENCY: currency, COOKIE_DOMAIN: domain } = process.env
declare const signal: AbortSignal | undefined
declare const tokens: core.Tokens | undefined

const auth = core.apiKeyStrategy({ apiKey: '', siteId })
core.createClient({ auth, baseUrl, language }).withOptions({ currency, signal })
core.appStrategy({ appId: '', appSecret: '', instanceId })
core.createAppClients({ appId: '', appSecret: '', baseUrl })
core.oauthStrategy({ clientId: '', tokens, storage: core.cookieStorage({ domain }) })
core.serverSessionStrategy({ url: '/api/session', clientId })
createSessionHandler({ clientId: '', baseUrl, cookie: { domain } })
createServer(toNodeHandler(createWebhooks({ publicKey: '' }).handle))

// @ts-expect-error This shows that the setting is on.
export const exact: { baseUrl?: string } = { baseUrl }
`

it("takes unset variables and Node's requests under exactOptionalPropertyTypes", () => {
  const { config } = ts.readConfigFile(inRepo('tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, inRepo(''), {
    exactOptionalPropertyTypes: true,
  })
  const host = ts.createCompilerHost(options)
  const { readFile } = host
  host.readFile = (file) => (file === FILE ? PROGRAM : readFile(file))
  const program = ts.createProgram([FILE], options, host)

  // Only the user's file is checked, because users get declarations and not our source.
  const problems = ts.getPreEmitDiagnostics(program, program.getSourceFile(FILE))
  expect(ts.formatDiagnostics(problems, host)).toBe('')
})
