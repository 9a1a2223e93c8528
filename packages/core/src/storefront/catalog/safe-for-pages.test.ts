import { expect, it } from 'vitest'
import { api, catalogOf, useEveryMock } from '../../../test/catalog'

useEveryMock()

const HTML = '<p onclick="x()">A <a href="javascript:x()">mug</a></p><script>x()</script>'
const SAFE = '<p>A <a>mug</a></p>'
const COLOR = 'red;background:url(https://img.example/spy)'
const script = { url: 'javascript://%0Ax()' }
const quoted = { url: 'https://img.example/a b.jpg"onerror="x()' }
const JSON_LD = { type: 'application/ld+json' }
const seoData = {
  tags: [
    { type: 'meta', props: { name: 'robots', content: 'noindex', onload: 'x()' } },
    { type: 'meta', props: { 'http-equiv': 'refresh', content: '0;https://other.example' } },
    { type: 'link', props: { rel: 'canonical', href: 'https://shop.example/mug' } },
    { type: 'link', props: { rel: 'alternate', href: script.url } },
    { type: 'link', props: { rel: 'stylesheet', href: 'https://other.example/a.css' } },
    { type: 'script', children: 'x()' },
    { type: 'script', props: JSON_LD, children: 'x()' },
    { type: 'script', props: { ...JSON_LD, src: '/x.js' }, children: '{ "name": "</script>" }' },
  ],
}

const PRODUCTS = {
  v1: {
    description: HTML,
    additionalInfoSections: [{ title: 'Care', description: HTML }],
    media: { items: [{ image: script }, { image: quoted }, { video: { files: [script] } }] },
    productOptions: [
      {
        name: 'Color',
        optionType: 'color',
        choices: [{ value: COLOR }, { value: 'rgb(0, 9, 0)' }],
      },
    ],
  },
  v3: {
    plainDescription: HTML,
    infoSections: [{ title: 'Care', plainDescription: HTML }],
    media: {
      itemsInfo: { items: [script, { image: quoted }, { video: { resolutions: [script] } }] },
    },
    options: [
      {
        name: 'Color',
        choicesSettings: { choices: [{ colorCode: COLOR }, { colorCode: 'rgb(0, 9, 0)' }] },
      },
    ],
  },
}

it.each(['v1', 'v3'])(
  "hands a page nothing that runs, of a %s store's product",
  async (version) => {
    const entity = { id: 'mug', ...PRODUCTS[version], seoData }
    api()
      .get(/products\/mug/)
      .reply(200, { product: entity })
    const product = await catalogOf(version, { raw: true }).getProduct({ id: 'mug' })
    expect(product).toMatchObject({
      description: SAFE,
      descriptionText: 'A mug',
      infoSections: [{ title: 'Care', description: SAFE }],
      images: [{ url: 'https://img.example/a%20b.jpg%22onerror=%22x()' }],
      videos: [],
      raw: { entity },
    })
    expect(product.options[0].choices.map(({ color }) => color)).toEqual([
      undefined,
      'rgb(0, 9, 0)',
    ])
    expect(product.seo.tags).toEqual([
      { type: 'meta', props: { name: 'robots', content: 'noindex' } },
      { type: 'link', props: { rel: 'canonical', href: 'https://shop.example/mug' } },
      { type: 'script', props: JSON_LD, children: '{"name":"\\u003c/script\\u003e"}' },
    ])
  },
)
