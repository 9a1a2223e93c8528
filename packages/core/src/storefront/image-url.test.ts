import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { imageUrl } from './image-url'

const ID = 'a1b2_c3~mv2.png'
const ORIGINAL = `https://static.wixstatic.com/media/${ID}`
const IDENTIFIER = `wix:image://v1/${ID}/my%20mug.png#originWidth=1200&originHeight=800`
const FORMS = [
  IDENTIFIER,
  ORIGINAL,
  ORIGINAL.replace('https:', ''),
  `${ORIGINAL}/v1/fit/w_1200,h_800,q_90/file.png`,
  `${ORIGINAL}/v1/crop/x_1,y_2,w_3,h_4/fill/w_3,h_4/${ID}?x=1`,
  ID,
]
const seeded = { seed: 11, numRuns: 500 }

describe('imageUrl', () => {
  it.each(FORMS)('finds the original of %s', (url) => {
    expect(imageUrl(url)).toBe(ORIGINAL)
    expect(imageUrl({ url })).toBe(ORIGINAL)
  })

  it.each([
    [{ width: 400, height: 200 }, 'fit/w_400,h_200,q_80,enc_auto/file.png'],
    [{ width: 400, height: 200, mode: 'fill' }, 'fill/w_400,h_200,al_c,q_80,enc_auto/file.png'],
    [{ width: 300 }, 'fit/w_300,h_200,q_80,enc_auto/file.png'],
    [{ height: 100.2, mode: 'fill' }, 'fit/w_150,h_100,q_80,enc_auto/file.png'],
    [{ width: 300, quality: 60, format: 'webp' }, 'fit/w_300,h_200,q_60/file.webp'],
    [{ format: 'jpg' }, 'fit/w_5000,h_5000,q_80/file.jpg'],
    [{ width: 10_000, height: 4000 }, 'fit/w_5000,h_2000,q_80,enc_auto/file.png'],
    [
      { crop: { x: 0, y: 20, width: 300, height: 100 }, width: 150 },
      'crop/x_0,y_20,w_300,h_100/fill/w_150,h_50,al_c,q_80,enc_auto/file.png',
    ],
    [
      { crop: { x: 10, y: 20, width: 300, height: 100 } },
      'crop/x_10,y_20,w_300,h_100/fill/w_300,h_100,al_c,q_80,enc_auto/file.png',
    ],
  ])('resizes with %j', (options, steps) => {
    expect(imageUrl(IDENTIFIER, options)).toBe(`${ORIGINAL}/v1/${steps}`)
  })

  it("takes the shape from the picture's size, or else leaves the other side open", () => {
    expect(imageUrl({ url: ORIGINAL, width: 100, height: 200 }, { width: 50 })).toContain(
      '/fit/w_50,h_100,',
    )
    expect(imageUrl(ORIGINAL, { width: 50 })).toContain('/fit/w_50,h_5000,')
  })

  it.each([
    'http://127.0.0.1:4000/media/stoneware-mug',
    'https://cdn.example/media/a~mv2.png/v1/fit/w_1,h_1/file.png',
    'https://static.wixstatic.com.example/media/a.png',
    'https://static.wixstatic.com/media/logo.svg',
    'https://video.wixstatic.com/video/v1/720p/mp4/file.mp4',
    '/pictures/mug.png',
    'mug.png',
    'data:image/gif;base64,R0lGOD',
  ])('leaves %s as it is', (url) => {
    expect(imageUrl(url, { width: 100, height: 100 })).toBe(url)
  })

  it('gives the file of a video identifier', () => {
    expect(imageUrl('wix:video://v1/a1_b2/clip.mp4#posterUri=p.jpg', { width: 100 })).toBe(
      'https://video.wixstatic.com/video/a1_b2/720p/mp4/file.mp4',
    )
  })

  it.each([
    [undefined, {}, /URL/],
    [{}, {}, /URL/],
    [ORIGINAL, { width: 0 }, /^width/],
    [ORIGINAL, { width: 10, height: Number.NaN }, /^height/],
    [ORIGINAL, { quality: -1 }, /^quality/],
    [ORIGINAL, { crop: { x: -1, y: 0, width: 1, height: 1 } }, /^crop\.x/],
  ])('refuses %j with %j', (image, options, message) => {
    expect(() => imageUrl(image, options)).toThrow(
      expect.objectContaining({ kind: 'usage', message: expect.stringMatching(message) }),
    )
  })

  it('stays within the limits of the image host, and never stacks two resizes', () => {
    const side = fc.option(fc.double({ min: 1, max: 1e6, noNaN: true }), { nil: undefined })
    const picture = fc.record({ url: fc.constantFrom(...FORMS), width: side, height: side })
    const mode = fc.constantFrom('fit', 'fill')
    const sizes = fc.record({ width: side, height: side, mode, quality: fc.integer({ min: 1 }) })
    fc.assert(
      fc.property(picture, sizes, (image, options) => {
        const url = imageUrl(image, options)
        const [, ...numbers] = /^\/v1\/fi(?:t|ll)\/w_(\d+),h_(\d+),(?:al_c,)?q_(\d+),/.exec(
          url.slice(ORIGINAL.length),
        )
        for (const [index, most] of [5000, 5000, 100].entries()) {
          expect(+numbers[index]).toBeGreaterThanOrEqual(1)
          expect(+numbers[index]).toBeLessThanOrEqual(most)
        }
        expect(imageUrl(url)).toBe(ORIGINAL)
        expect(imageUrl(url, options).split('/v1/')).toHaveLength(2)
      }),
      seeded,
    )
  })

  it('changes no foreign URL, and keeps any identifier on the image host', () => {
    fc.assert(
      fc.property(fc.webUrl({ withQueryParameters: true }), fc.string(), (url, rest) => {
        expect(imageUrl(url, { width: 10 })).toBe(url)
        expect(new URL(imageUrl(`wix:image://v1/x${rest}`, { width: 10 })).origin).toBe(
          'https://static.wixstatic.com',
        )
      }),
      seeded,
    )
  })
})

describe('media ids without ~mv2', () => {
  it.each([
    '0123456789abcdef0123456789abcdef.jpg',
    'a1b2c3_0123456789abcdef0123456789abcdef.png',
    'nsplsh_31424e6f374b.jpg',
  ])('resizes %s', (id) => {
    expect(imageUrl(id, { width: 10, height: 10 })).toContain(
      `https://static.wixstatic.com/media/${id}/v1/fit/w_10,h_10`,
    )
  })

  it.each(['mug.jpg', 'my_photo.jpg', 'facade_front.png'])(
    'leaves the file name %s alone',
    (name) => {
      expect(imageUrl(name, { width: 10 })).toBe(name)
    },
  )
})

it('refuses a misspelt option by name', () => {
  // @ts-expect-error
  expect(() => imageUrl('wix:image://v1/a~mv2.jpg', { with: 400 })).toThrow('Unknown option "with"')
})
