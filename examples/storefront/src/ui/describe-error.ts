import { isHandcartError } from '@handcart/core'

const UNREACHABLE = 'We could not reach the shop. Check your connection and try again.'
const OUR_FAULT = 'Something went wrong on our side. Please try again.'
const WRONG_CREDENTIALS = 'That e-mail address and password do not match an account.'
const NEEDS_MORE = 'We need an extra check. Please use the hosted login page.'

const BY_CODE: Record<string, string> = {
  invalidEmail: WRONG_CREDENTIALS,
  invalidPassword: WRONG_CREDENTIALS,
  emailAlreadyExists: 'There is already an account with that e-mail address. Log in instead.',
  resetPassword: 'This account needs a new password. Choose “Forgot your password?”.',
  missingCaptchaToken: NEEDS_MORE,
  invalidCaptchaToken: NEEDS_MORE,
  STATUS_CHECK: NEEDS_MORE,
  unavailable: UNREACHABLE,
  access_denied: 'The login was cancelled.',
}

/** Words for a shopper. Errors with no wording here already name their cause. */
export function describeError(error: Error): string {
  if (!isHandcartError(error)) return error.message
  if (error.kind === 'network' || error.kind === 'timeout') return UNREACHABLE
  // The platform's own words are for developers, such as its hint to publish the site.
  if (error.kind === 'system')
    return import.meta.env.DEV ? `${OUR_FAULT} ${error.message}` : OUR_FAULT
  // Each cart API has its own codes for a coupon that is unknown, expired or used up.
  if (error.code?.includes('COUPON')) return 'That coupon code is not valid.'
  return BY_CODE[error.code ?? ''] ?? error.message
}
