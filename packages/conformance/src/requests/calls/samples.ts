/** For each method that both SDKs have, the argument lists to call it with. */
export type Calls = Record<string, Record<string, unknown[][]>>

export const address = {
  country: 'US',
  subdivision: 'US-NY',
  city: 'Albany',
  addressLine: '1 Main St',
}
