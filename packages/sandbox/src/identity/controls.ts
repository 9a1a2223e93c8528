import { checkArguments, flag, type Rule, text } from '../kernel/arguments'
import type { MemberSummary } from '../kernel/context'
import { type Member, summaryOf } from './directory'
import { answerLoginFrames } from './hosted/emulated-frames'
import { type Outcome, returnUrlOf, silentOutcome } from './hosted/outcome'
import { isEmail } from './input'
import type { LoginVisit, Realm } from './realm'
import { logIn, logInThroughProvider } from './steps'
import { revokeTokens } from './tokens'

export interface NewMember {
  email: string
  /** Without one, the member can only use an external or social login, or a password link. */
  password?: string
  firstName?: string
  lastName?: string
  nickname?: string
  /** `false` makes their next login ask for a mailed code. Default `true`. */
  emailVerified?: boolean
  /** `false` holds them until `approve`. Default `true`. */
  approved?: boolean
  /** `true` refuses their logins until they set a new password. Default `false`. */
  mustResetPassword?: boolean
}

/** Where a method takes `member`, give an e-mail address or an id. */
export interface MemberControls {
  add(member: NewMember): MemberSummary
  /** Lets in a member who awaits the owner's approval. */
  approve(member: string): void
  /** Voids the member's access and refresh tokens, and their session on the hosted pages. */
  revokeTokens(member: string): void
  /**
   * Goes through the hosted login at `url` without a browser, and resolves to the URL that the
   * browser would return to. A URL made with a session token needs no credentials, and a social
   * login no password. Rejects if the login is refused or needs a further step.
   */
  completeLogin(url: string, credentials?: LoginCredentials): Promise<string>
  /**
   * Lets password logins finish in jsdom, which never loads their hidden frame: the sandbox answers
   * in its place. Returns a function that stops this.
   */
  answerLoginFrames(window: object): () => void
}

export interface LoginCredentials {
  email: string
  password?: string
}

const rules: Record<keyof NewMember, Rule> = {
  email: ['an e-mail address', isEmail],
  password: text,
  firstName: text,
  lastName: text,
  nickname: text,
  emailVerified: flag,
  approved: flag,
  mustResetPassword: flag,
}

const AWAITED = {
  verification: 'e-mail verification',
  approval: "the owner's approval",
  secondFactor: 'a second factor',
}

function submitLogin(realm: Realm, visit: LoginVisit, credentials?: LoginCredentials): Outcome {
  if (!isEmail(credentials?.email)) throw new TypeError('This login needs { email, password }')
  const step = visit.oauth?.provider
    ? logInThroughProvider(realm, credentials.email)
    : logIn(realm, credentials.email, credentials.password ?? '')
  if (step.next !== 'done') throw new Error(`The login waits for ${AWAITED[step.next]}`)
  return step
}

export function createControls(realm: Realm): MemberControls {
  const { directory } = realm

  function find(emailOrId: string): Member {
    const member = directory.byId(emailOrId) ?? directory.byEmail(String(emailOrId))
    if (!member) throw new Error(`No member has the e-mail address or id ${emailOrId}`)
    return member
  }

  return {
    add(details) {
      checkArguments('members.add', details, rules)
      const { email, password, firstName, lastName, nickname, emailVerified = true } = details
      if (!email) throw new TypeError('members.add: email is required')
      if (directory.byEmail(email)) throw new Error(`${email} is already a member`)
      const member = directory.add({
        email,
        password,
        profile: { firstName, lastName, nickname },
        emailVerified,
        awaitsVerification: !emailVerified,
        awaitsApproval: details.approved === false,
        mustResetPassword: details.mustResetPassword === true,
      })
      return summaryOf(member)
    },
    approve(emailOrId) {
      find(emailOrId).awaitsApproval = false
    },
    revokeTokens(emailOrId) {
      const member = find(emailOrId)
      revokeTokens(realm.tokens, member.id)
      realm.browsers.revoke((each) => each === member)
    },
    answerLoginFrames: (window) => answerLoginFrames(realm, window),
    async completeLogin(url, credentials) {
      const ticket = URL.canParse(url) ? new URL(url).searchParams.get('ticket') : undefined
      const visit = realm.visits.find(ticket)
      if (!visit) throw new Error('No login of this sandbox is open at that URL')
      if (visit.oauth?.responseMode === 'web_message') {
        throw new Error('A web_message login returns to no URL: open it in a frame')
      }
      const outcome = silentOutcome(realm, visit) ?? submitLogin(realm, visit, credentials)
      realm.visits.spend(ticket)
      return returnUrlOf(realm, visit, outcome) ?? url
    },
  }
}
