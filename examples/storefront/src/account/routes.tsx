import type { ReactElement } from 'react'
import { Route, Switch } from 'wouter'
import { ThankYouPage } from '../orders/thank-you-page'
import { AccountPage } from './account-page'
import { CallbackPage } from './callback-page'
import { ForgotPasswordPage } from './forgot-password-page'
import { SignInPage } from './sign-in-page'

export default function AccountRoutes(): ReactElement {
  return (
    <Switch>
      <Route path="/account" component={AccountPage} />
      <Route path="/login">
        <SignInPage key="login" mode="login" />
      </Route>
      <Route path="/register">
        <SignInPage key="register" mode="register" />
      </Route>
      <Route path="/forgot-password" component={ForgotPasswordPage} />
      <Route path="/password-changed">
        <SignInPage
          mode="login"
          notice="Your password has been changed. Log in with the new one."
        />
      </Route>
      <Route path="/callback" component={CallbackPage} />
      <Route path="/thank-you" component={ThankYouPage} />
    </Switch>
  )
}
