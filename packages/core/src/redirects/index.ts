export { MembersAccountSection, Prompt, RedirectCallbackType, RedirectStatus } from './enums'
export { type RedirectsMethods, redirects } from './redirects'
export type * from './types'
