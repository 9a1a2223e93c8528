import { html } from 'hono/html'
import { seedMember } from '../../kernel/credentials'
import { type Html, page } from '../../pages/layout'
import { errorNote, type Form } from '../../pages/parts'
import { PASSWORD_LENGTH } from '../input'
import { MAILBOX_PATH } from './mailbox-page'

export const LOGIN_PATH = '/sandbox/login'

/** What a page of the hosted login shows. A password in `form` is never written back. */
export interface LoginView {
  ticket: string
  form: Form
  provider?: string
  error?: string
}

const mailboxLink = html`<a href="${MAILBOX_PATH}" target="_blank">mailbox</a>`

function link({ ticket }: LoginView, screen: string, label: string): Html {
  return html`<a href="${LOGIN_PATH}?ticket=${ticket}&screen=${screen}">${label}</a>`
}

function formPage(
  title: string,
  screen: string,
  view: LoginView,
  fields: Html,
  links?: Html,
): Html {
  const body = html`${errorNote(view.error)}
    <form class="card" method="post" action="${LOGIN_PATH}?ticket=${view.ticket}&screen=${screen}">
      ${fields}
    </form>
    <p class="row">${links}${link(view, 'cancel', 'Cancel')}</p>`
  return page(title, body)
}

function emailField({ form }: LoginView): Html {
  return html`<label>Email
    <input name="email" type="email" autocomplete="username" value="${form.email}" required></label>`
}

export function newPasswordField(label: string): Html {
  return html`<label>${label}
    <input name="password" type="password" autocomplete="new-password" required
      minlength="${PASSWORD_LENGTH.min}" maxlength="${PASSWORD_LENGTH.max}"></label>`
}

export function loginPage(view: LoginView): Html {
  const fields = html`${emailField(view)}
    <label>Password
      <input name="password" type="password" autocomplete="current-password" required></label>
    <button>Log in</button>
    <p class="muted">Try <code>${seedMember.email}</code> with <code>${seedMember.password}</code>.</p>`
  const links = html`${link(view, 'signup', 'Sign up')}${link(view, 'forgot', 'Forgot password?')}`
  return formPage('Log in', 'login', view, fields, links)
}

export function signUpPage(view: LoginView): Html {
  const fields = html`${emailField(view)}${newPasswordField('Password')}<button>Sign up</button>`
  return formPage('Sign up', 'signup', view, fields, link(view, 'login', 'Log in'))
}

export function providerPage(view: LoginView): Html {
  const fields = html`<p>This page stands in for ${view.provider}. Any address is taken as yours.</p>
    ${emailField(view)}<button>Continue</button>`
  return formPage(`Continue with ${view.provider}`, 'provider', view, fields)
}

export function codePage(view: LoginView): Html {
  const fields = html`<p>A six-digit code is waiting in the sandbox ${mailboxLink}.</p>
    <input type="hidden" name="stateToken" value="${view.form.stateToken}">
    <label>Code <input name="code" inputmode="numeric" autocomplete="one-time-code" required></label>
    <button>Verify</button>`
  return formPage('Enter your code', 'code', view, fields, link(view, 'login', 'Start again'))
}

export function forgotPage(view: LoginView): Html {
  const fields = html`${emailField(view)}<button>Send reset link</button>`
  return formPage('Reset your password', 'forgot', view, fields, link(view, 'login', 'Log in'))
}

function noticePage(title: string, view: LoginView, notice: Html): Html {
  const body = html`<p class="notice">${notice}</p>
    <p class="row">${link(view, 'login', 'Log in')}${link(view, 'cancel', 'Cancel')}</p>`
  return page(title, body)
}

export function linkSentPage(view: LoginView): Html {
  const notice = html`If ${view.form.email} is a member, a link is in the sandbox ${mailboxLink}.`
  return noticePage('Check your email', view, notice)
}

export function approvalPage(view: LoginView): Html {
  const notice = html`The site's owner must approve your account before you can log in.`
  return noticePage('Waiting for approval', view, notice)
}
