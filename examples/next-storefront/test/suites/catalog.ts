import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { button, expectToFitPhone, link, textOf } from '../steps'

export function catalogTests(shop: Shop) {
  it('renders on the server, with no token request or cookie per hit', async () => {
    await shop.html('/')
    expect(shop.requestsTo(/oauth2\/token/)).toHaveLength(1)
    shop.sandbox.clearRequests()
    for (let hit = 0; hit < 10; hit++) {
      const response = await fetch(shop.url + (hit % 2 ? '/products/enamel-bowl' : '/?search=bowl'))
      expect(await response.text()).toMatch(/<h[12]>Enamel Bowl<\/h[12]>/)
      expect(response.headers.getSetCookie()).toEqual([])
    }
    // V3 counts a list's total in a request of its own.
    expect(shop.requestsTo(/products\/(?!count)/)).toHaveLength(10)
    expect(shop.requestsTo(/oauth2\/token/)).toEqual([])
  })

  it('answers 404 for an unknown product, which it looks up once by its decoded slug', async () => {
    shop.sandbox.clearRequests()
    const response = await fetch(`${shop.url}/products/${encodeURIComponent('100% café')}`)
    await response.text()
    expect(response.status).toBe(404)
    const asked = shop
      .requestsTo(/products/)
      .map(({ path, body }) => body?.query.filter.slug ?? decodeURIComponent(path.split('/').pop()))
    expect(asked).toEqual(['100% café'])
  })

  it('keeps the order on numbered pages, and starts a new filter on the first', async () => {
    const page = await shop.open('/?sort=name-asc')
    await textOf(page, '[role=status]').toBe('24 products')
    await link(page, '2').click()
    await textOf(page, '.grid > li:last-child h2').toBe('Wool Socks')
    await textOf(page, '[aria-current=page]').toBe('2')
    expect(await page.locator('.grid > li').count()).toBe(12)
    await expectToFitPhone(page)

    await page.getByLabel('Search').fill('enamel bowl')
    await button(page, 'Show').click()
    await textOf(page, '[role=status]').toBe('1 product')
    expect(await page.getByRole('navigation', { name: 'Pages' }).count()).toBe(0)
  })

  it.each([
    ['page=two', '24 products'],
    ['page=-1&sort=best', '24 products'],
    ['page=1e9', '24 products, but none on this page'],
    ['category=gone', 'No products'],
  ])('makes sense of an edited URL: %s', async (query, count) => {
    expect((await shop.html(`/?${query}`)).replaceAll('<!-- -->', '')).toContain(`>${count}<`)
  })

  it('describes a product to search engines, and offers related ones', async () => {
    const url = `${shop.url}/products/canvas-tote`
    const html = await shop.html('/products/canvas-tote')
    expect(html).toContain('<title>Canvas Tote · Handcart Goods</title>')
    expect(html).toContain(`<link rel="canonical" href="${url}"`)
    expect(html).toContain('<meta property="og:image"')
    const [, json] = /<script type="application\/ld\+json">(.*?)<\/script>/.exec(html)
    expect(JSON.parse(json)).toMatchObject({ name: 'Canvas Tote', url, offers: { price: '24' } })

    shop.sandbox.clearRequests()
    const page = await shop.open('/products/canvas-tote')
    const related = page.locator('.related li h2').first()
    const name = await related.innerText()
    const reads = shop.sandbox.requests.filter(({ path, body }) =>
      JSON.stringify([path, body]).includes('canvas-tote'),
    )
    expect(reads.filter(({ path }) => /products/.test(path))).toHaveLength(1)
    await expectToFitPhone(page)
    await related.click()
    await textOf(page, 'h1').toBe(name)
  })

  it('has a sitemap of every product, a robots.txt and an icon', async () => {
    const listed = (await shop.html('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g)
    const paths = shop.sandbox.catalog.products().map(({ slug }) => `/products/${slug}`)
    expect(listed.sort()).toEqual(['/', ...paths].map((path) => shop.url + path).sort())
    expect(await shop.html('/robots.txt')).toContain(`Sitemap: ${shop.url}/sitemap.xml`)
    expect((await fetch(`${shop.url}/favicon.ico`)).status).toBe(200)
  })
}
