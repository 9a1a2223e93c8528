import { borrowedAuth, createClient } from '@handcart/core'
import { officialShop } from './official-shop'

export const ADA = { email: 'ada@example.com', password: 'a-long-password' }
export const BOB = { email: 'bob@example.com', password: 'a-long-password' }

/** An official client that owns the session, and a Handcart client that borrows it. */
export async function borrowingShop() {
  const { sandbox, shopper: official } = await officialShop()
  await Promise.all([ADA, BOB].map((member) => sandbox.members.add(member)))
  const item = (slug) => ({
    productId: sandbox.catalog.products().find((each) => each.slug === slug).id,
  })

  async function logIn(member) {
    const { auth } = official
    const oauthData = auth.generateOAuthData('https://shop.example/callback')
    const { authUrl } = await auth.getAuthUrl(oauthData)
    const { code, state } = auth.parseFromUrl(await sandbox.members.completeLogin(authUrl, member))
    auth.setTokens(await auth.getMemberTokens(code, state, oauthData))
  }

  const client = createClient({ auth: borrowedAuth(official), retries: 0 })
  return { sandbox, official, client, logIn, mug: item('stoneware-mug'), tote: item('canvas-tote') }
}
