import { flag, type Rule, wholeNumber } from '../kernel/arguments'

/** What live Catalog V3 stores are reported to do, beyond or against Wix's documentation. */
export interface Quirks {
  /**
   * Milliseconds on the sandbox's clock until reads of products and categories show a write made
   * through the API. Live stores have taken over 6000. Default 1000, and 0 on Catalog V1.
   */
  readLag: number
  /** `false` keeps reads by id or slug up to date, so that only lists lag. Default `true`. */
  getsLag: boolean
  /** A bulk create gives no stock to a product without options. Default `true`. */
  bulkCreateSkipsStock: boolean
  /**
   * An update that has `media` clears the picture links of every choice, and gets 404 if it drops a
   * linked picture. Default `true`.
   */
  mediaClearsLinks: boolean
  /**
   * A picture given by URL becomes a new file, with a new id and URL, after `readLag`. Until then a
   * choice's link to it is dropped. Default `true`.
   */
  importsPictureUrls: boolean
  /** Descriptions are stored in Wix's own form of HTML. Default `true`. */
  rewritesHtml: boolean
  /** An update that has variants and no `visible` publishes a hidden product. Default `true`. */
  variantUpdatePublishes: boolean
  /** A visible product's only variant can be hidden, so that nobody can buy it. Default `true`. */
  hidesOnlyVariant: boolean
  /** How many choices a shared option holds across the store, up to 1000. Default 100. */
  choiceLimit: number
  /**
   * After this many Catalog V3 writes in a minute, the merchant's calls get an HTML 429 page for
   * 330 seconds. `Infinity` sets no limit. Default 600.
   */
  writeLimit: number
}

/** How the catalog takes writes. */
export interface CatalogSwitches extends Partial<Quirks> {
  /** `false` turns off each quirk that is not set by name. Default `true`. */
  quirks?: boolean
  /**
   * The picture URLs that Wix cannot fetch, which leave no picture and no error. Default: those on
   * loopback or under `.invalid`, apart from the sandbox's own.
   */
  unreachablePictures?: RegExp
  /** `false` drops a disabled SEO tag from a product that is written. Default `true`. */
  keepsDisabledSeoTags?: boolean
  /** `false` drops the `displayName` of a product's picture. Default `true`. */
  keepsDisplayNames?: boolean
  /** `false` ignores `brand: {}` and `ribbon: {}`, which otherwise clear them. Default `true`. */
  emptyLabelClears?: boolean
}

const QUIRKS: { [Name in keyof Quirks]: { on: Quirks[Name]; off: Quirks[Name] } } = {
  readLag: { on: 1000, off: 0 },
  getsLag: { on: true, off: false },
  bulkCreateSkipsStock: { on: true, off: false },
  mediaClearsLinks: { on: true, off: false },
  importsPictureUrls: { on: true, off: false },
  rewritesHtml: { on: true, off: false },
  variantUpdatePublishes: { on: true, off: false },
  hidesOnlyVariant: { on: true, off: false },
  choiceLimit: { on: 100, off: 1000 },
  writeLimit: { on: 600, off: Number.POSITIVE_INFINITY },
}

export function quirk<Name extends keyof Quirks>(
  settings: CatalogSwitches & { catalog: string },
  name: Name,
): Quirks[Name] {
  const given: Partial<Quirks> = settings
  // Nobody has reported that a Catalog V1 store lags.
  const isOn = settings.quirks && !(name === 'readLag' && settings.catalog === 'v1')
  return given[name] ?? QUIRKS[name][isOn ? 'on' : 'off']
}

export const catalogDefaults = {
  quirks: true,
  unreachablePictures: /^https?:\/\/(localhost|127\.[\d.]+|\[::1\]|[^/]+\.invalid)([:/]|$)/i,
  keepsDisabledSeoTags: true,
  keepsDisplayNames: true,
  emptyLabelClears: true,
} satisfies CatalogSwitches

const [, isCount] = wholeNumber(1)

export const catalogRules: Record<keyof CatalogSwitches, Rule> = {
  quirks: flag,
  readLag: wholeNumber(0),
  getsLag: flag,
  bulkCreateSkipsStock: flag,
  mediaClearsLinks: flag,
  importsPictureUrls: flag,
  rewritesHtml: flag,
  variantUpdatePublishes: flag,
  hidesOnlyVariant: flag,
  choiceLimit: wholeNumber(1, 1000),
  writeLimit: [
    'a whole number of 1 or more, or Infinity',
    (value) => value === Number.POSITIVE_INFINITY || isCount(value),
  ],
  unreachablePictures: ['a RegExp', (value) => value instanceof RegExp],
  keepsDisabledSeoTags: flag,
  keepsDisplayNames: flag,
  emptyLabelClears: flag,
}
