export const SITE = {
  name: 'Handcart Goods',
  tagline: 'Well-made things for every day',
  /** How prices, dates and countries are written. */
  locale: 'en-US',
}
