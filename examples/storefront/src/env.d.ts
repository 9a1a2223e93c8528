/// <reference types="vite/client" />

interface ImportMetaEnv {
  /** The id of the store's OAuth app. */
  readonly VITE_CLIENT_ID: string
  /** Replaces the platform's host. */
  readonly VITE_BASE_URL?: string
  readonly VITE_CART_API?: 'v1' | 'v2'
  /** Set when `VITE_BASE_URL` is a sandbox, whose demo hints are then shown. */
  readonly VITE_SANDBOX?: string
}
