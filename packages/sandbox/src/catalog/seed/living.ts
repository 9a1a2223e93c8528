import { optionOf, textModifierOf } from '../parts'
import { pictureId } from '../pictures/palette'
import type { Listing } from './types'

const BASKET = pictureId('seagrass-basket', 'Sand')

export const living: Listing[] = [
  {
    name: 'Ceramic Table Lamp',
    price: 120,
    weight: 2.6,
    collections: ['living'],
    colors: ['Terracotta'],
    stock: 0,
    ribbon: 'Preorder',
    preorder: { enabled: true, message: 'Ships in about three weeks', limit: 20 },
    intro:
      'A rounded clay base under a <strong>pleated linen shade</strong>. The next batch is in the kiln now.',
    details: ['46 cm tall', 'Warm LED bulb included'],
  },
  {
    name: 'Merino Throw',
    price: 95,
    weight: 1.2,
    collections: ['living', 'sale'],
    colors: ['Ochre', 'Forest', 'Blush'],
    stock: 8,
    ribbon: 'Sale',
    discount: { type: 'PERCENT', value: 20 },
    intro: 'Woven from soft merino in a wide check, with a twisted fringe. Big enough for two.',
    details: ['130 × 190 cm', 'Pure merino wool'],
    care: 'Air it often and dry clean when needed.',
  },
  {
    name: 'Cedar Candle',
    price: 26,
    weight: 0.45,
    collections: ['living'],
    colors: ['Rust'],
    onV3: {
      modifiers: [
        {
          ...optionOf('MODIFIER', 'Gift wrap', [
            { name: 'Tissue paper' },
            { name: 'Gift box', addedPrice: 4 },
          ]),
          mandatory: false,
        },
      ],
    },
    intro:
      '<em>Cedar, vetiver and a little smoke</em>, poured into an amber jar that you will want to keep.',
    details: ['Burns for about 45 hours', 'Soy wax and a cotton wick'],
    care: 'Trim the wick before each burn.',
  },
  {
    name: 'Ribbed Vase',
    price: 38,
    weight: 0.9,
    collections: ['living'],
    colors: ['Blush', 'White'],
    stock: 14,
    ribbon: 'New',
    intro: 'A full body and a narrow neck, so that three stems look like an arrangement.',
    details: ['24 cm tall', 'Glazed inside to hold water'],
  },
  {
    name: 'Striped Cushion',
    price: 42,
    weight: 0.7,
    collections: ['living'],
    colors: ['Rust', 'Navy'],
    stock: 20,
    intro:
      'Heavy cotton with a woven stripe and a tassel at each corner. The feather pad is included.',
    details: ['50 × 50 cm', 'Hidden zip'],
    care: 'Wash the cover cold.',
  },
  {
    name: 'Oak Wall Clock',
    price: 64,
    weight: 0.8,
    collections: ['living', 'desk'],
    colors: ['Sand'],
    stock: 7,
    onV3: { modifiers: [textModifierOf('Inscription', 0, false)] },
    intro: 'A steam-bent oak rim around a quiet face. The movement sweeps, so there is no tick.',
    details: ['30 cm across', 'Takes one AA battery'],
  },
  {
    name: 'Seagrass Basket',
    price: 36,
    weight: 0.6,
    collections: ['living', 'garden'],
    colors: ['Sand'],
    onV3: { media: [{ id: BASKET, url: `/media/${BASKET}`, altText: 'Seagrass Basket' }] },
    intro: 'Coiled by hand, and sturdy enough for logs, laundry or a large fig tree.',
    details: ['38 cm tall', 'Leather handles'],
  },
  {
    name: 'Hillside Art Print',
    price: 12,
    productType: 'digital',
    collections: ['living'],
    colors: ['Terracotta'],
    intro:
      'Evening sun over rolling hills, as a <strong>download</strong> to print at home. The frame is not included.',
    details: ['Prints at up to 50 × 70 cm', 'PDF and JPEG'],
  },
]
