import * as ecom from '@wix/ecom'
import * as identity from '@wix/identity'
import * as redirects from '@wix/redirects'
import * as stores from '@wix/stores'

/** Every `onX` export of the official packages, by wire type. */
export const officialEvents = new Map(
  [ecom, stores, identity, redirects]
    .flatMap((sdk) => Object.values(sdk))
    .flatMap((namespace) => Object.entries(namespace))
    .filter(([name, value]) => /^on[A-Z]/.test(name) && value.type)
    .map(([, definition]) => [definition.type, definition]),
)

/** Undoes the official SDK's underscores and `Date` objects, and drops what is `undefined`. */
export function inWireForm(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value).replace(/"_(id|createdDate|updatedDate)":/g, '"$1":'))
}

/** What an official handler receives, laid out as one of our events. */
export function officialFacts({ metadata, entity, data, modifiedFields }): unknown {
  return inWireForm({ ...metadata, entity, data, modifiedFields })
}
