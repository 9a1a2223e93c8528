export { redirects } from './checked/redirects'
export { MembersAccountSection, Prompt, RedirectCallbackType, RedirectStatus } from './enums'
export type { RedirectsMethods } from './redirects'
export type { CreateRedirectSessionOptions, RedirectSession } from './types'
