import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { button, expectToFitPhone, jsonLd, link, textOf } from '../steps'

export function catalogTests(shop: Shop) {
  it('renders from its cache, with one token and no cookie', async () => {
    const paths = ['/products/enamel-bowl', '/?search=bowl']
    for (const path of paths) await shop.html(path)
    expect(shop.requestsTo(/oauth2\/token/)).toHaveLength(1)
    shop.sandbox.clearRequests()
    for (const path of paths) {
      const response = await fetch(shop.url + path)
      expect(await response.text()).toMatch(/<h[12]>Enamel Bowl<\/h[12]>/)
      expect(response.headers.getSetCookie()).toEqual([])
    }
    expect(shop.sandbox.requests).toEqual([])
  })

  it('has no such page for a path that is cut short, blank or unknown', async () => {
    const page = await shop.open('/')
    shop.expectFailures()
    const slugs = ['%E0', '%', '%20', '%00', '%2F', '%25', 'a'.repeat(300)]
    for (const slug of slugs) {
      for (const kind of ['products', 'categories']) {
        const response = await page.request.get(`${shop.url}/${kind}/${slug}`)
        expect([kind, slug, response.status()]).toEqual([kind, slug, 404])
      }
    }
    await shop.visit(page, '/products/%E0')
    await textOf(page, 'h1').toBe('There is no such page')
    await link(page, 'Back to the shop').click()
    await textOf(page, 'main [role=status]').toBe('24 products')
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

    await page.getByRole('link', { name: /Enamel Bowl/ }).click()
    await button(page, 'Choose Color').waitFor()
    await page.goBack()
    expect(await page.getByLabel('Search').inputValue()).toBe('enamel bowl')
    expect(await page.getByLabel('Sort').inputValue()).toBe('name-asc')
  })

  it.each([
    ['page=two', '24 products'],
    ['page=-1&sort=best', '24 products'],
    ['page=1e9', '24 products, but none on this page'],
    ['search=nothing&search=twice', 'No products'],
  ])('makes sense of an edited URL: %s', async (query, count) => {
    expect((await shop.html(`/?${query}`)).replaceAll('<!-- -->', '')).toContain(`>${count}<`)
  })

  it('describes a product to search engines, and offers related ones', async () => {
    shop.sandbox.clearRequests()
    const url = `${shop.url}/products/canvas-tote`
    const html = await shop.html('/products/canvas-tote')
    expect(html).toContain('<title>Canvas Tote · Handcart Goods</title>')
    expect(html).toContain(`<link rel="canonical" href="${url}"`)
    expect(html).toContain('<meta property="og:image"')
    expect(jsonLd(html, 'Product')).toMatchObject({
      name: 'Canvas Tote',
      url,
      offers: { price: '24' },
    })
    expect(jsonLd(html, 'BreadcrumbList').itemListElement).toMatchObject([
      { name: 'Shop', item: `${shop.url}/` },
      { name: 'Wear', item: `${shop.url}/categories/wear` },
      { name: 'Canvas Tote', item: url },
    ])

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

  it("leads from a product's breadcrumbs to its category, and searches within that", async () => {
    const page = await shop.open('/products/stoneware-mug')
    await textOf(page, '.breadcrumbs').toBe('Shop Kitchen Stoneware Mug')
    await link(page, 'Kitchen').click()
    await textOf(page, '.grid').toContain('Enamel Bowl')
    await expectToFitPhone(page)
    await page.getByLabel('Search').fill('tote')
    await button(page, 'Show').click()
    await textOf(page, 'main [role=status]').toBe('No products')
  })

  it('serves a feed whose links open their variant, and keeps choices for Back', async () => {
    const page = await shop.open('/')
    const items = await page.evaluate(async () => {
      const xml = await (await fetch('/feed.xml')).text()
      const feed = new DOMParser().parseFromString(xml, 'application/xml')
      const read = (item, name) => item.getElementsByTagName(`g:${name}`)[0].textContent
      return [...feed.querySelectorAll('item')].map((item) => [
        read(item, 'link'),
        read(item, 'price'),
      ])
    })
    const linked = new Set(items.map(([url]) => new URL(url).pathname))
    expect(linked.size).toBe(24)
    const red = '/products/enamel-bowl?Color=Red'
    expect(items).toContainEqual([shop.url + red, '20.00 USD'])

    await shop.visit(page, red)
    await textOf(page, '.product .price').toContain('$20.00')
    await button(page, 'Blue').click()
    await link(page, 'Shop').click()
    await textOf(page, 'main [role=status]').toBe('24 products')
    await page.goBack()
    await textOf(page, '[aria-pressed=true]').toBe('Blue')
  })

  it('has a sitemap of every product and category, a robots.txt and an icon', async () => {
    const listed = (await shop.html('/sitemap.xml')).match(/(?<=<loc>)[^<]+/g)
    const paths = shop.sandbox.catalog.products().map(({ slug }) => `/products/${slug}`)
    const categories = ['kitchen', 'living', 'wear', 'desk', 'garden', 'sale']
    paths.push(...categories.map((slug) => `/categories/${slug}`))
    expect(listed.sort()).toEqual(['/', ...paths].map((path) => shop.url + path).sort())
    expect(await shop.html('/robots.txt')).toContain(`Sitemap: ${shop.url}/sitemap.xml`)
    expect((await fetch(`${shop.url}/favicon.ico`)).status).toBe(200)
  })
}
