import { appStrategy, oauthStrategy } from '@handcart/core'
import { AppStrategy, OAuthStrategy } from '@wix/sdk'
import { inOfficialNames, officialClient, ourClient } from './clients'
import { type Comparison, record } from './record'

const clientId = 'client-1'

export function tokensOf(role, expiresAt = 4e9) {
  return {
    accessToken: { value: role === 'none' ? '' : 'access-1', expiresAt },
    refreshToken: { value: role === 'none' ? '' : 'refresh-1', role },
  }
}

const app = { appId: 'app-1', appSecret: 'secret-1' }

/** Each grant is caused by an ordinary call, which also shows the new token being sent. */
const grants = [
  ['anonymous', oauthStrategy, OAuthStrategy, { clientId }],
  ['refresh_token', oauthStrategy, OAuthStrategy, { clientId, tokens: tokensOf('member', 1) }],
  ['client_credentials', appStrategy, AppStrategy, { ...app, instanceId: 'instance-1' }],
  ['legacy refresh_token', appStrategy, AppStrategy, { ...app, refreshToken: 'refresh-1' }],
].map(([variant, ours, official, options]) => ({
  method: 'tokens',
  variant,
  args: [],
  ours: () => record(() => ourClient(ours(options)).currentCartV2.getCurrentCart()),
  official: () => record(() => officialClient(official(options)).currentCartV2.getCurrentCart()),
}))

const email = 'ada@example.com'
const login = { email, password: 'pass word&=' }
const oauthData = {
  redirectUri: 'https://shop.example/callback',
  originalUri: 'https://shop.example/',
  codeChallenge: 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM',
  codeVerifier: 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk',
  state: 'state-1',
}
const awaitingCode = { loginState: 'EMAIL_VERIFICATION_REQUIRED', data: { stateToken: 'state-1' } }

/** Ours are in the `signIn` module, and the official ones on `client.auth`. */
const signInCalls = {
  register: [
    [login],
    [{ ...login, profile: { nickname: 'ada' }, captchaTokens: { recaptchaToken: 'captcha-1' } }],
  ],
  login: [[login], [{ ...login, captchaTokens: { invisibleRecaptchaToken: 'captcha-1' } }]],
  processVerification: [[{ verificationCode: '123456' }, awaitingCode]],
  sendPasswordResetEmail: [[email, oauthData.redirectUri]],
  getAuthUrl: [
    [oauthData],
    [oauthData, { prompt: 'none', responseMode: 'query', sessionToken: 'session-1' }],
    [oauthData, { idp: 'google' }],
    [oauthData, { idp: 'facebook' }],
    [oauthData, { idp: { connectionId: 'connection-1' } }],
  ],
  getMemberTokens: [['code-1', oauthData.state, oauthData]],
  getMemberTokensForExternalLogin: [['member-1', 'key-1']],
  getMemberTokensForExternalLoginWithSession: [
    [email, 'key-1'],
    [email, 'key-1', { profile: { nickname: 'ada' }, verifyEmail: true }],
  ],
  logout: [['https://shop.example/']],
}

export function signInOfEach(role = 'visitor') {
  const options = { clientId, tokens: tokensOf(role) }
  return {
    ours: ourClient(oauthStrategy(options)).signIn,
    official: officialClient(OAuthStrategy(options)).auth,
  }
}

const signIn = Object.entries(signInCalls).flatMap(([name, argumentLists]) =>
  argumentLists.map((args) => {
    const role = name === 'logout' ? 'member' : 'visitor'
    return {
      method: `signIn.${name}`,
      variant: JSON.stringify(args.at(-1)),
      args,
      ours: () => record(() => signInOfEach(role).ours[name](...args)),
      official: () => record(() => signInOfEach(role).official[name](...args.map(inOfficialNames))),
    }
  }),
)

export const sessionComparisons: Comparison[] = [...grants, ...signIn]
