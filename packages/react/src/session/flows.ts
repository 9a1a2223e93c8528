// Imported on first use, so that a shop's first load holds no login code.
export { createLoginFlow, signIn } from '@handcart/core/identity'
