import { expect, it } from 'vitest'
import { createCatalogWriter } from './write'

it.each(['v1', 'v3'])('names each product that has more than the %s layout holds', (layout) => {
  const writer = createCatalogWriter({ layout, currency: 'USD', namesCurrency: true })
  const drafts = [
    { handle: 'a', seo: { title: 'Tea' }, notCopied: ['videos'] },
    { handle: 'b', categories: [{ name: 'Trade', visible: false, parent: 'Tea' }] },
    { handle: 'c', modifiers: [{ name: 'Card', surcharge: '2' }], notCopied: ['videos'] },
    { handle: 'd', categories: ['Tea'], variants: [{ choices: {}, visible: false }] },
  ]
  for (const draft of drafts) writer.write({ name: 'Tin', price: '5', ...draft })
  expect(writer.notes(Infinity).map((note) => note.split(' has no place for ')[1])).toEqual([
    'SEO settings: a.',
    'videos: a, c.',
    'the hiding of a category: b.',
    'the nesting of categories: b.',
    "modifiers' surcharges: c.",
    "the hiding of a product's only variant: d.",
  ])
})
