export const SHOP_NAME = 'Field & Hearth'

/** The words at the top of the first page. */
export const HEADLINE = 'Good things, made to be used.'
export const TAGLINE = 'Have a look around, and find something that you will love.'

/** Where the sandbox keeps the e-mails that a real store would send. */
export const sandboxMailbox: string | undefined = import.meta.env.WIX_SANDBOX
  ? `${import.meta.env.WIX_BASE_URL}/sandbox/mailbox`
  : undefined
