/// <reference types="vite/client" />

interface ImportMetaEnv {
  /** The id of the store's OAuth app. */
  readonly VITE_CLIENT_ID: string
  /** Replaces Wix's host. */
  readonly VITE_BASE_URL?: string
  /** Set when `VITE_BASE_URL` is a sandbox, whose demo hints are then shown. */
  readonly VITE_SANDBOX?: string
}
