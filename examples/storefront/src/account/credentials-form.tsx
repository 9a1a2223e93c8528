import type { LoginResult } from '@handcart/core/identity'
import { describeError } from '@handcart/core/storefront'
import { useAuth } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { sandboxMailbox } from '../settings'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'

export const WORDING = {
  login: {
    title: 'Welcome back',
    action: 'Log in',
    question: 'New here?',
    other: { href: '/register', label: 'Create an account' },
  },
  register: {
    title: 'Create an account',
    action: 'Create account',
    question: 'Already have an account?',
    other: { href: '/login', label: 'Log in' },
  },
}

// This form has no captcha and no second factor. The hosted page has both.
const USE_HOSTED_PAGE = 'We need an extra check. Please use the hosted login page.'
const MESSAGES = {
  captchaNeeded: USE_HOSTED_PAGE,
  loginUnfinished: USE_HOSTED_PAGE,
  emailTaken: 'There is already an account with this email address.',
}

interface CredentialsFormProps {
  mode: keyof typeof WORDING
  notice?: string
  onResult(result?: LoginResult): void
}

function HostedLogin(): ReactElement {
  const { startLogin, pending, error } = useAuth()
  return (
    <>
      <p className="divider">or</p>
      <Alert error={error} />
      <Button
        className="button secondary"
        inactive={pending}
        onClick={() =>
          startLogin({ redirectUri: `${location.origin}/callback`, returnTo: '/account' })
        }
      >
        Use the hosted login page
      </Button>
    </>
  )
}

/** For a shopper who has registered before, if only a minute ago with a mistake in the form. */
function WaysIn(): ReactElement {
  return (
    <p className="note">
      <Link href="/login">Log in with its password</Link>, or{' '}
      <Link href="/forgot-password">choose a new one</Link>. You can then correct your name in your
      account.
    </p>
  )
}

export function CredentialsForm({ mode, notice, onResult }: CredentialsFormProps): ReactElement {
  const { login, register, pending, error } = useAuth()
  const { title, action, question, other } = WORDING[mode]
  const isNew = mode === 'register'

  async function submit(read: (name: string) => string): Promise<void> {
    const credentials = { email: read('email'), password: read('password') }
    const profile = { firstName: read('firstName').trim() || undefined }
    onResult(await (isNew ? register({ ...credentials, profile }) : login(credentials)))
  }

  return (
    <div className="narrow stack">
      <div>
        <h1>{title}</h1>
        <p className="lead">
          {question} <Link href={other.href}>{other.label}</Link>
        </p>
      </div>
      {notice && <p className="note success">{notice}</p>}
      <Form onSubmit={submit}>
        {isNew && <Field label="First name" name="firstName" autoComplete="given-name" />}
        <Field label="E-mail" name="email" type="email" autoComplete="email" required />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete={isNew ? 'new-password' : 'current-password'}
          hint={isNew ? '4 to 100 characters. A longer one is safer.' : undefined}
          required
        />
        <Alert error={error} messages={MESSAGES} />
        {error && describeError(error).reason === 'emailTaken' && <WaysIn />}
        <Button type="submit" inactive={pending}>
          {pending ? 'One moment…' : action}
        </Button>
      </Form>
      {!isNew && (
        <p className="aside">
          <Link href="/forgot-password">Forgot your password?</Link>
        </p>
      )}
      <HostedLogin />
      {!isNew && sandboxMailbox && (
        <p className="note">
          Sandbox member: <b>shopper@example.com</b> with the password <b>sandbox-password</b>.
        </p>
      )}
    </div>
  )
}
