import { address, type Calls } from './samples'

const loginId = { email: 'ada@example.com' }
const password = 'pass word&='
const profile = { firstName: 'Ada', addresses: [{ tag: 'HOME', address }] }
const emailOptions = { language: 'en', redirect: { url: 'https://shop.example/', clientId: 'c-1' } }

export const identity: Calls = {
  authentication: {
    registerV2: [[loginId, { password, profile, captchaTokens: [{ Recaptcha: 'captcha-1' }] }]],
    loginV2: [[loginId, { password, clientMetaData: { source: 'header' } }]],
    changePassword: [[password]],
    signOn: [[loginId], [loginId, { profile, verifyEmail: true, mergeExistingContact: true }]],
    logout: [[{ postLogoutRedirectUri: 'https://shop.example/?a=1&b=2', clientId: 'c-1' }]],
  },
  recovery: {
    sendRecoveryEmail: [[loginId.email, emailOptions]],
    sendActivationEmail: [['identity-1', { emailOptions }]],
    recover: [['recovery-1', { password }]],
  },
  verification: {
    start: [[{ identityId: 'identity-1', target: 'EMAIL' }]],
    verifyDuringAuthentication: [['123456', { stateToken: 'state-1' }]],
  },
  members: {
    getCurrentMember: [[], [{ fieldsets: ['FULL'] }]],
    updateMember: [
      ['member-1', { contact: { firstName: '', phones: ['555 0100'] }, profile: { title: 'Dr' } }],
      ['member-1', { contact: { addresses: [{ id: 'address-1', city: 'Albany' }] } }],
    ],
    deleteMemberPhones: [['member-1']],
    deleteMemberAddresses: [['member-1']],
  },
}
