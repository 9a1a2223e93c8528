export const SHOP_NAME = 'Field & Hearth'

/** Where the sandbox keeps the e-mails that a real store would send. */
export const sandboxMailbox: string | undefined = import.meta.env.VITE_SANDBOX
  ? `${import.meta.env.VITE_BASE_URL}/sandbox/mailbox`
  : undefined
