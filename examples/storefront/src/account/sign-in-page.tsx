import type { LoginResult } from '@handcart/core/identity'
import { useAuth } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Redirect } from 'wouter'
import { Message } from '../ui/message'
import { useTitle } from '../ui/use-title'
import { CredentialsForm, WORDING } from './credentials-form'
import { VerifyForm } from './verify-form'

interface SignInPageProps {
  mode: keyof typeof WORDING
  notice?: string
}

/** Logging in and registering can both lead to a code by e-mail, or to a wait for approval. */
export function SignInPage({ mode, notice }: SignInPageProps): ReactElement {
  useTitle(WORDING[mode].action)
  const { loggedIn } = useAuth()
  const [step, setStep] = useState<LoginResult['loginState']>('INITIAL')

  function advance(result?: LoginResult): void {
    // A refused step stays on screen, with its error.
    if (result && result.loginState !== 'FAILURE') setStep(result.loginState)
  }

  if (loggedIn) return <Redirect to="/account" replace />
  if (step === 'EMAIL_VERIFICATION_REQUIRED') {
    return <VerifyForm onResult={advance} onRestart={() => setStep('INITIAL')} />
  }
  if (step === 'OWNER_APPROVAL_REQUIRED') {
    return (
      <Message as="h1" icon="mail" title="Your account awaits approval">
        <p role="status">You can log in as soon as the shop has approved it.</p>
      </Message>
    )
  }
  return <CredentialsForm mode={mode} notice={notice} onResult={advance} />
}
