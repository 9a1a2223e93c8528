import { stableId } from '../ids'
import { textModifierOf } from '../parts'
import type { Listing } from './types'

export const kitchen: Listing[] = [
  {
    name: 'Stoneware Mug',
    price: 18,
    weight: 0.4,
    collections: ['kitchen'],
    colors: ['Sage'],
    ribbon: 'Bestseller',
    intro:
      'Thrown on the wheel and dipped in a <strong>satin glaze</strong>, with the foot left bare. The handle takes three fingers.',
    details: ['Holds 350 ml', 'Speckled stoneware'],
    care: 'Safe in the dishwasher and the microwave.',
  },
  {
    name: 'Enamel Bowl',
    price: 20,
    weight: 0.3,
    collections: ['kitchen', 'sale'],
    colors: ['Red', 'Blue'],
    stock: 30,
    variants: [{ choices: { Color: 'Blue' }, price: 25, discount: { type: 'AMOUNT', value: 10 } }],
    intro:
      'Two coats of enamel over steel, finished with a rolled rim. At home on the table or beside a camp fire.',
    details: ['18 cm across', 'Oven safe to 270 °C'],
    care: 'Dishwasher safe. Keep out of the microwave.',
  },
  {
    name: 'Cast Iron Skillet',
    price: 45,
    weight: 2.3,
    collections: ['kitchen'],
    colors: ['Charcoal'],
    stock: 0,
    intro:
      'Cast in sand, ground smooth and <strong>seasoned three times</strong> with flaxseed oil. It gets better with every meal.',
    details: ['26 cm across', 'For every hob, the oven and open fire'],
    care: 'Rinse, dry on the heat and wipe with oil.',
  },
  {
    name: 'Gooseneck Kettle',
    price: 68,
    weight: 0.9,
    collections: ['kitchen'],
    colors: ['Charcoal', 'White'],
    stock: 12,
    video: true,
    intro: 'A slender spout for a slow, steady pour, and a walnut handle that stays cool.',
    details: ['Holds 1 litre', 'Works on induction'],
  },
  {
    name: 'House Blend Coffee',
    price: 14.5,
    weight: 0.25,
    collections: ['kitchen'],
    colors: ['Sand'],
    pricePerUnitData: {
      totalQuantity: 250,
      totalMeasurementUnit: 'G',
      baseQuantity: 100,
      baseMeasurementUnit: 'G',
    },
    subscriptions: [
      {
        id: stableId('monthly coffee'),
        title: 'Every month',
        description: 'A fresh bag each month',
        frequency: 'MONTH',
        interval: 1,
        discount: { type: 'PERCENT', value: 10 },
      },
    ],
    intro:
      'A medium roast that tastes of <em>cocoa, hazelnut and red apple</em>. Roasted in small batches every Monday.',
    details: ['250 g of whole beans', 'For filter or espresso'],
  },
  {
    name: 'Engraved Serving Board',
    price: 54,
    weight: 1.1,
    collections: ['kitchen'],
    colors: ['Walnut'],
    modifiers: [textModifierOf('Engraving', 24)],
    intro:
      'Cut from a single plank of walnut and engraved with a name, a date or a few words of your own.',
    details: ['45 × 22 cm', 'Finished with food-safe oil'],
    care: 'Wash by hand and oil once a month.',
  },
  {
    name: 'Glass Carafe',
    price: 32,
    weight: 0.6,
    collections: ['kitchen'],
    colors: ['Sky'],
    stock: 18,
    intro:
      'Mouth-blown from recycled glass, with a cork ball for a stopper and a tumbler to match.',
    details: ['Holds 1 litre', 'Tumbler included'],
  },
  {
    name: 'Porcelain Teapot',
    price: 48,
    weight: 0.8,
    collections: ['kitchen'],
    colors: ['Navy'],
    stock: 9,
    seoData: {
      tags: [
        {
          type: 'title',
          children: 'Porcelain Teapot with Infuser',
          custom: false,
          disabled: false,
        },
        {
          type: 'meta',
          props: { name: 'description', content: 'A four-cup teapot that pours without a drip.' },
          children: '',
          custom: false,
          disabled: false,
        },
      ],
    },
    intro:
      'A round pot that lets the leaves open, with a cane handle and a spout that does not drip.',
    details: ['Makes four cups', 'Steel infuser included'],
  },
]
