/// <reference types="vite/client" />

interface ImportMetaEnv {
  /** The id of the store's OAuth app. */
  readonly WIX_CLIENT_ID: string
  /** Replaces Wix's host. */
  readonly WIX_BASE_URL?: string
  /** Set when `WIX_BASE_URL` is a sandbox, whose demo hints are then shown. */
  readonly WIX_SANDBOX?: string
}
