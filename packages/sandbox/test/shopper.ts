import { createHash } from 'node:crypto'
import { createSandbox, type Sandbox, type SandboxOptions } from '../src'

export const API = 'https://www.wixapis.com'
export const AUTH = '/_api/iam/authentication'
export const RECOVERY = '/_api/iam/recovery'
export const VERIFICATION = '/_api/iam/verification'
export const REDIRECT = '/_api/redirects-api/v1/redirect-session'
export const ME = '/members/v1/members/my'
export const CALLBACK = 'https://shop.example/callback'
export const SEEDED = { email: 'shopper@example.com', password: 'sandbox-password' }
export const VERIFIER = 'a-verifier.of_exactly~forty-three-character'

export interface Answer {
  status: number
  headers: Headers
  // biome-ignore lint/suspicious/noExplicitAny: tests read wire JSON freely
  body: any
}

async function answerOf(response: Response): Promise<Answer> {
  const isJson = response.headers.get('content-type')?.includes('json')
  const body = await (isJson ? response.json() : response.text())
  return { status: response.status, headers: response.headers, body }
}

/** Calls with fixed headers: a GET, or a POST when there is a body. */
export function caller(sandbox: Sandbox, headers: Record<string, string> = {}) {
  return async (path: string, body?: object): Promise<Answer> => {
    const init = body && { method: 'POST', body: JSON.stringify(body) }
    const url = new URL(path, API)
    return answerOf(await sandbox.fetch(url, { ...init, headers }))
  }
}

export function errorOf({ status, body }: Answer): [number, string] {
  const { applicationError, validationError } = body.details ?? {}
  return [status, body.error ?? applicationError?.code ?? validationError?.fieldViolations[0].field]
}

export function authIntent(sandbox: Sandbox, request: object = {}, prompt = 'login'): object {
  const authRequest = {
    clientId: sandbox.clientId,
    redirectUri: CALLBACK,
    codeChallenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    codeChallengeMethod: 'S256',
    responseMode: 'query',
    responseType: 'code',
    scope: 'offline_access',
    state: 'state-1',
    ...request,
  }
  return { auth: { authRequest, prompt } }
}

/** A new sandbox with one visitor, and the steps of a sign-in as raw requests. */
export async function arrive(options?: SandboxOptions) {
  const sandbox = await createSandbox({ catalog: 'v1', ...options })
  const { clientId } = sandbox
  const open = caller(sandbox)
  const grant = (fields: object) => open('/oauth2/token', fields)
  const tokens = (await grant({ clientId, grantType: 'anonymous' })).body
  const as = (authorization: string) => caller(sandbox, { authorization })
  const visitor = as(tokens.access_token)
  const merchant = caller(sandbox, { authorization: sandbox.apiKey, 'wix-site-id': sandbox.siteId })

  const hostedUrl = async (session: object): Promise<string> =>
    (await visitor(REDIRECT, session)).body.redirectSession.fullUrl
  const authUrl = (request?: object, prompt?: string) =>
    hostedUrl(authIntent(sandbox, request, prompt))
  const exchange = (code: unknown, fields?: object) =>
    grant({
      clientId,
      grantType: 'authorization_code',
      redirectUri: CALLBACK,
      codeVerifier: VERIFIER,
      code,
      ...fields,
    })
  const newCode = async (credentials = SEEDED) =>
    new URL(await sandbox.members.completeLogin(await authUrl(), credentials)).searchParams.get(
      'code',
    )

  return {
    ...{ sandbox, open, grant, tokens, as, visitor, merchant },
    ...{ hostedUrl, authUrl, exchange, newCode },
    signIn: async (credentials = SEEDED) => (await exchange(await newCode(credentials))).body,
    login: ({ email, password } = SEEDED, extra?: object) =>
      visitor(`${AUTH}/v2/login`, { loginId: { email }, password, ...extra }),
    register: (email: string, extra?: object) =>
      visitor(`${AUTH}/v2/register`, { loginId: { email }, password: 'new-password', ...extra }),
    submit: async (url: string, fields: Record<string, string>) =>
      answerOf(await sandbox.fetch(url, { method: 'POST', body: new URLSearchParams(fields) })),
  }
}
