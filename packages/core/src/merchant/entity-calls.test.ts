import { describe } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls } from '../../test/wire'
import { brandsV3, customizationsV3, discountRules, infoSectionsV3, ribbonsV3 } from './index'

const query = { filter: { id: 'e1' } }

function contentOf(one) {
  const field = one === 'infoSection' ? 'title' : 'name'
  return { entity: { [field]: 'A' }, edit: { revision: '1', [field]: 'B' } }
}

function singleCases(name, one, path) {
  const { entity, edit } = contentOf(one)
  return [
    wireCase(`create${name}`, [entity], `POST ${path}`, { [one]: entity }, one),
    wireCase(`get${name}`, ['e1'], `GET ${path}/e1`, undefined, one),
    wireCase(
      `update${name}`,
      ['e1', edit],
      `PATCH ${path}/e1`,
      { [one]: { ...edit, id: 'e1' } },
      one,
    ),
    wireCase(`delete${name}`, ['e1'], `DELETE ${path}/e1`),
    wireCase(`query${name}s`, [query], `POST ${path}/query`, { query }),
  ]
}

function sharedCases(name, one, kind) {
  const { entity, edit } = contentOf(one)
  const edits = [{ [one]: { ...edit, id: 'e1' } }]
  const returnEntity = true
  return [
    ...singleCases(name, one, `/stores/v3/${kind}`),
    wireCase(
      `bulkCreate${name}s`,
      [[entity], { returnEntity }],
      `POST /stores/v3/bulk/${kind}/create`,
      { [`${one}s`]: [entity], returnEntity },
    ),
    wireCase(`bulkUpdate${name}s`, [edits], `POST /stores/v3/bulk/${kind}/update`, {
      [`${one}s`]: edits,
    }),
  ]
}

describe.each([
  ['Brand', 'brand', brandsV3],
  ['Ribbon', 'ribbon', ribbonsV3],
])('%s', (name, one, module) => {
  describeCalls(module, [
    ...sharedCases(name, one, `${one}s`),
    wireCase(`bulkDelete${name}s`, [['e1']], `POST /stores/v3/bulk/${one}s/delete`, {
      [`${one}Ids`]: ['e1'],
    }),
    wireCase(
      `getOrCreate${name}`,
      ['A'],
      `POST /stores/v3/${one}s/get-or-create`,
      { [`${one}Name`]: 'A' },
      one,
    ),
    wireCase(`bulkGetOrCreate${name}s`, [['A']], `POST /stores/v3/bulk/${one}s/get-or-create`, {
      [`${one}Names`]: ['A'],
    }),
  ])
})

describe('InfoSection', () => {
  const infoSection = { uniqueName: 'care', title: 'Care' }
  const infoSections = [infoSection]
  describeCalls(infoSectionsV3, [
    ...sharedCases('InfoSection', 'infoSection', 'info-sections'),
    wireCase('bulkDeleteInfoSections', [['e1']], 'POST /stores/v3/bulk/info-sections/delete', {
      infoSectionIds: ['e1'],
    }),
    wireCase(
      'getOrCreateInfoSection',
      [{ infoSection }],
      'POST /stores/v3/info-sections/get-or-create',
      { infoSection },
      'infoSection',
    ),
    wireCase(
      'bulkGetOrCreateInfoSections',
      [{ infoSections }],
      'POST /stores/v3/bulk/info-sections/get-or-create',
      { infoSections },
    ),
  ])
})

describe('Customization', () => {
  const choices = [{ name: 'S' }]
  const choiceCase = (action, argument, body) =>
    wireCase(
      `${action}CustomizationChoices`,
      ['e1', argument],
      `POST /stores/v3/customizations/e1/${action}-choices`,
      body,
      'customization',
    )
  describeCalls(customizationsV3, [
    ...sharedCases('Customization', 'customization', 'customizations'),
    choiceCase('add', choices, { choices }),
    choiceCase('set', choices, { choices }),
    choiceCase('remove', ['c1'], { choiceIds: ['c1'] }),
  ])
})

describe('DiscountRule', () => {
  describeCalls(
    discountRules,
    singleCases('DiscountRule', 'discountRule', '/ecom/v1/discount-rules'),
  )
})
