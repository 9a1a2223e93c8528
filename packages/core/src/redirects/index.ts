export { redirects } from './checked/redirects'
export { MembersAccountSection, Prompt, RedirectCallbackType, RedirectStatus } from './enums'
export type { RedirectsMethods } from './redirects'
export type * from './types'
