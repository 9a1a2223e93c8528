import type { LoginResult } from '@handcart/core/identity'
import { useAuth } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'
import { MailboxHint } from './mailbox-hint'

interface VerifyFormProps {
  onResult(result?: LoginResult): void
  /** Too many wrong codes, a long wait or a mistyped address all need a fresh start. */
  onRestart(): void
}

export function VerifyForm({ onResult, onRestart }: VerifyFormProps): ReactElement {
  const { verify, resendVerification, pending, error } = useAuth()
  const [resent, setResent] = useState(false)

  async function resend(): Promise<void> {
    setResent((await resendVerification())?.loginState === 'EMAIL_VERIFICATION_REQUIRED')
  }

  return (
    <div className="narrow stack">
      <div>
        <h1>Check your e-mail</h1>
        <p className="lead" role="status">
          {resent ? 'We have sent you a new code.' : 'We have sent you a code to confirm it.'}
        </p>
      </div>
      <Form onSubmit={(read) => verify(read('code')).then(onResult)}>
        <Field
          label="Verification code"
          name="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          required
        />
        <Alert error={error} />
        <Button type="submit" inactive={pending}>
          {pending ? 'One moment…' : 'Confirm'}
        </Button>
      </Form>
      <p className="aside row">
        <Button className="link-button" inactive={pending} onClick={resend}>
          Send a new code
        </Button>
        <Button className="link-button" onClick={onRestart}>
          Start again
        </Button>
      </p>
      <MailboxHint />
    </div>
  )
}
