import { apiKeyStrategy, createClient } from '@handcart/core'
import { products } from '@handcart/core/stores'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  alertText,
  button,
  cartSettled,
  checkOut,
  drawer,
  eventually,
  heading,
  link,
  logIn,
  productNames,
} from './steps'

describeInBrowser('browsing', () => {
  const openShop = connectToStorefront()

  it.each(['v1', 'v3'] as const)(
    'pages, filters, sorts and searches on Catalog %s',
    async (catalog) => {
      const { page } = await openShop({ catalog })
      const names = () => productNames(page)
      await page.goto('/')
      await eventually(names).toHaveLength(12)
      const firstPage = await names()
      await link(page, 'Page 2').click()
      await eventually(async () => new Set([...firstPage, ...(await names())]).size).toBe(24)
      await page.getByText('24 products, page 2 of 2').waitFor()

      await link(page, 'Garden').click()
      await page.getByLabel('Sort by').selectOption('name-desc')
      await eventually(async () => (await names())[0]).toBe('Watering Can')
      expect(await names()).not.toContain('Stoneware Mug')
      await page.getByLabel('Search products').pressSequentially('planter')
      await eventually(names).toEqual(['Terracotta Planter'])

      await page.reload()
      await eventually(names).toEqual(['Terracotta Planter'])
      await page.getByLabel('Search products').fill('a&b=#%')
      await heading(page, 'Nothing matches “a&b=#%”').waitFor()
      await link(page, 'Show everything').click()
      await eventually(names).toContain('Stoneware Mug')
      expect(await page.getByLabel('Search products').inputValue()).toBe('')
    },
  )

  it.each(['v1', 'v3'] as const)('narrows by facets on Catalog %s', async (catalog) => {
    const { page } = await openShop({ catalog })
    const names = () => productNames(page)
    const box = (name: RegExp) => page.getByRole('checkbox', { name })
    await page.goto('/?category=kitchen')
    await eventually(names).toContain('Cast Iron Skillet')
    await page.getByText('Filter', { exact: true }).click()
    await box(/^In stock/).check()
    await eventually(names).not.toContain('Cast Iron Skillet')
    await box(/^Red 1$/).check()
    await eventually(names).toEqual(['Enamel Bowl'])
    expect(await box(/^Blue/).count()).toBe(1)

    await page.reload()
    await page.getByText('Filtered by In stock, Red.').waitFor()
    await eventually(names).toEqual(['Enamel Bowl'])
    await link(page, 'Clear filters').click()
    await eventually(names).toContain('Cast Iron Skillet')
    await link(page, 'All').click()
    await page.getByText('Filter', { exact: true }).click()
    await box(/^Fieldwork 2$/).check()
    await page.getByText('2 products', { exact: true }).waitFor()
  })

  it('pages a large V1 store, and says why it cannot filter all of it', async () => {
    const { page } = await openShop({ catalog: 'v1', productCount: 1010 })
    await page.goto('/?page=1e9')
    await page.getByText('1010 products, page 85 of 85').waitFor()
    const pages = page.getByRole('navigation', { name: 'Pages' })
    expect(await pages.textContent()).toBe('1…8485')
    await page.getByText('Filter', { exact: true }).click()
    expect(await alertText(page)).toContain('Choose a category or search first')
  })

  it('tells a missing product from a failed read, which can be tried again', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/products/none')
    await heading(page, 'We could not find that').waitFor()

    sandbox.faults.add({ path: /products/, status: 500, times: 100 })
    await page.goto('/products/stoneware-mug')
    await heading(page, 'The product did not load').waitFor()
    sandbox.faults.clear()
    await button(page, 'Try again').click()
    await heading(page, 'Stoneware Mug').waitFor()
  })

  it('shows markup in product text as text on every page, and cleans the description', async () => {
    const { page, sandbox } = await openShop({ catalog: 'v1' })
    const name = '<img src=x onerror="document.title=1"><b>Book</b>'
    const { apiKey, siteId, fetch } = sandbox
    const notebook = sandbox.catalog.products().find(({ slug }) => slug === 'leather-notebook')
    await createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
      .use(products)
      .updateProduct(notebook?.id ?? '', {
        name,
        description:
          '<p onclick="x()">A <strong>fine</strong> <a href="javascript:x()">book</a></p><img src=x onerror="x()"><script>x()</script>',
      })
    async function expectText(place = page.locator('main')) {
      await place.getByText(name).first().waitFor()
      expect(await page.locator('img[src=x], b:text-is("Book"), i').count()).toBe(0)
    }

    await logIn(page)
    await page.goto('/?sort=name-asc')
    await expectText()
    await page.getByText(name).click()
    await page.getByLabel('Monogram').fill('<i>')
    await expectText()
    expect(await page.locator('.product-info > .description').innerHTML()).toBe(
      '<p>A <strong>fine</strong> <a>book</a></p>',
    )
    await button(page, 'Add to cart').click()
    await cartSettled(page)
    await drawer(page).getByText('Monogram: <i>').waitFor()
    await expectText(drawer(page))
    await checkOut(page)
    await expectText()
    await page.goto('/account')
    await expectText()
  })
})
