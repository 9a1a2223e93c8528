/** Arguments to record a method's requests with, or else what it sends, in words. */
export type Sends = unknown[] | string

const ON_CART_V2 = 'Those of `currentCartV2`'

/** Methods that the current official SDK does not have. */
export const OURS_ALONE: Record<string, Sends> = {
  'asyncJobs.getAsyncJob': ['job-1'],
  'asyncJobs.listAsyncJobItems': ['job-1'],
  'asyncJobs.waitForAsyncJob': 'That of `getAsyncJob`, until the job ends',
  'authentication.loginCallback': [{ state: 'state-1', sessionToken: 'session-1' }],
  'authentication.verify': ['EMAIL', { stateToken: 'state-1' }],
  'currentCartOnV2.addToCurrentCart': ON_CART_V2,
  'currentCartOnV2.createCheckoutFromCurrentCart': ON_CART_V2,
  'currentCartOnV2.deleteCurrentCart': ON_CART_V2,
  'currentCartOnV2.estimateCurrentCartTotals': ON_CART_V2,
  'currentCartOnV2.getCurrentCart': ON_CART_V2,
  'currentCartOnV2.removeCouponFromCurrentCart': ON_CART_V2,
  'currentCartOnV2.removeLineItemsFromCurrentCart': ON_CART_V2,
  'currentCartOnV2.updateCurrentCart': ON_CART_V2,
  'currentCartOnV2.updateCurrentCartLineItemQuantity': ON_CART_V2,
  'products.removeAllProductMedia': ['product-1'],
  'signIn.finishLogin': 'That of `getMemberTokens`',
  'signIn.getLoginState': [],
  'signIn.resendVerification': 'That of `verification.resendDuringAuthentication`',
  'signIn.startLogin': 'That of `getAuthUrl`',
  'signIn.verifySecondFactor': 'That of `authentication.verify`',
  'signOut.logout': 'That of `signIn.logout`',
  'verification.resendDuringAuthentication': ['state-1'],
}

/** These send nothing, or not only requests, so sign-in.test.ts compares them. */
export const COMPARED_APART: Record<string, Sends> = {
  'signIn.generateOAuthData': ['https://shop.example/callback'],
  'signIn.getMemberTokensForDirectLogin': 'Those of `getAuthUrl` and `getMemberTokens`',
  'signIn.parseFromUrl': ['https://shop.example/callback#code=code-1&state=state-1'],
}
