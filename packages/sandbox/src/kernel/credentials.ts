/** The same in every sandbox, so that examples and `.env` files can hold them. Not secret. */
export const credentials = {
  clientId: '5a9db0c5-0000-4000-8000-000000000001',
  siteId: '5a9db0c5-0000-4000-8000-000000000002',
  appId: '5a9db0c5-0000-4000-8000-000000000003',
  instanceId: '5a9db0c5-0000-4000-8000-000000000004',
  apiKey: 'IST.sandbox-api-key',
  appSecret: 'sandbox-app-secret',
} as const

/** What an app installed the legacy way would have stored, for `/oauth/access`. */
export const APP_REFRESH_TOKEN = 'sandbox-app-refresh-token'

/** The member that every sandbox starts with. */
export const seedMember = { email: 'shopper@example.com', password: 'sandbox-password' } as const
