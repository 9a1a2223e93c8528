import { useAuth } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Link } from 'wouter'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'
import { useTitle } from '../ui/use-title'
import { MailboxHint } from './mailbox-hint'

export function ForgotPasswordPage(): ReactElement {
  useTitle('Reset your password')
  const { sendPasswordResetEmail, pending, error } = useAuth()
  const [sentTo, setSentTo] = useState<string>()

  async function send(email: string): Promise<void> {
    const sent = await sendPasswordResetEmail(email, `${location.origin}/password-changed`)
    setSentTo(sent ? email : undefined)
  }

  return (
    <div className="narrow stack">
      <div>
        <h1>Reset your password</h1>
        <p className="lead">We will e-mail you a link to choose a new one.</p>
      </div>
      <Form onSubmit={(read) => send(read('email'))}>
        <Field label="E-mail" name="email" type="email" autoComplete="email" required />
        <Alert error={error} />
        <Button type="submit" inactive={pending}>
          {pending ? 'Sending…' : 'Send the link'}
        </Button>
      </Form>
      <div role="status">
        {sentTo && (
          <p className="note success">If {sentTo} has an account, a link is on its way.</p>
        )}
      </div>
      {sentTo && <MailboxHint />}
      <p className="aside">
        <Link href="/login">Back to log in</Link>
      </p>
    </div>
  )
}
