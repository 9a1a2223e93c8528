import type { Revised } from './common'

/** What a site asks of new members before they can sign in. */
export interface SignOnPolicy extends Revised {
  requireOwnerApproval?: boolean
  requireEmailVerification?: boolean
}
