import { describe, expect, it } from 'vitest'
import { openCatalog } from '../../../test/catalog'

describe('pictures', () => {
  it('exist for every product and colour, each one different', async () => {
    const { open, query } = await openCatalog({ productCount: 100 })
    const { products } = (await query({})).body
    const ids = new Set(
      products.flatMap(({ media }) => media.items.filter(({ image }) => image).map(({ id }) => id)),
    )
    const drawings = new Set()
    for (const id of ids) {
      const { headers, body } = await open(`/media/${id}`)
      expect(headers.get('content-type')).toBe('image/svg+xml')
      expect(body).not.toMatch(/NaN|undefined/)
      drawings.add(body)
    }
    expect(drawings.size).toBe(ids.size)
  })

  it.each([
    ['fit/w_400,h_200/file.webp', 'width="200" height="200"'],
    ['fit/w_5000,h_5000,q_90/file.jpg', 'width="1200" height="1200"'],
    ['fill/w_400,h_200,al_c,q_80/mug.jpg', 'width="400" height="200"'],
    ['crop/x_1,y_2,w_300,h_200/fill/w_150,h_100/file.jpg', 'width="150" height="100"'],
  ])('are sized by %s', async (suffix, size) => {
    const { open } = await openCatalog()
    expect((await open(`/media/stoneware-mug_sage.svg/v1/${suffix}`)).body).toContain(size)
  })

  it.each([
    ['nothing.svg', 404],
    ['stoneware-mug_sage.svg/v1/fit/w_5001,h_1/file.jpg', 400],
    ['stoneware-mug_sage.svg/v1/fit/w_50,h_50/file.jpg/v1/fit/w_9,h_9/file.jpg', 400],
  ])('refuse %s', async (path, status) => {
    const { open } = await openCatalog()
    expect((await open(`/media/${path}`)).status).toBe(status)
  })
})
