import { categoriesAdmin } from '@handcart/core/merchant'
import { categories, products } from '@handcart/core/stores'
import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { merchantOf } from './merchant'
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
  takeDown,
  visit,
} from './steps'

describeInBrowser('browsing', () => {
  const openShop = connectToStorefront()

  it('pages, filters, sorts and searches', async () => {
    const { page } = await openShop()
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
  })

  it('narrows by facets, and comes Back to them open', async () => {
    const { page } = await openShop({ phone: true })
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

    await link(page, /^Enamel Bowl/).click()
    await button(page, 'Add to cart').waitFor()
    await page.goBack()
    expect(await box(/^Red 1$/).isChecked()).toBe(true)

    await page.reload()
    await page.getByText('Filtered by In stock, Red.').waitFor()
    await eventually(names).toEqual(['Enamel Bowl'])
    await link(page, 'Clear filters').click()
    await eventually(names).toContain('Cast Iron Skillet')
    await link(page, 'All').click()
    await box(/^Fieldwork 2$/).check()
    await page.getByText('2 products', { exact: true }).waitFor()
  })

  it('leads through nested categories to a product, and back by its breadcrumbs', async () => {
    const { page, sandbox } = await openShop({
      readLag: 0,
      products: [{ handle: 'wok', name: 'Wok </script>', price: '30', categories: ['Pans'] }],
    })
    const api = merchantOf(sandbox).use(categoriesAdmin)
    const [pans] = (
      await merchantOf(sandbox).use(categories).queryCategories().eq('name', 'Pans').find()
    ).items
    const cookware = await api.createCategory({ name: 'Cookware' })
    await api.moveCategory(pans?.id ?? '', undefined, {
      parentCategoryId: cookware.id,
      position: 'LAST',
    })

    await page.goto('/')
    await link(page, 'Cookware').click()
    expect(await page.getByLabel('Categories', { exact: true }).textContent()).toBe('AllCookware')
    await link(page.getByLabel('Categories in Cookware'), 'Pans').click()
    await link(page, /^Wok/).click()
    const trail = page.getByLabel('Breadcrumb')
    const names = ['Shop', 'Cookware', 'Pans', 'Wok </script>']
    await eventually(() => trail.getByRole('listitem').allTextContents()).toEqual(names)
    const { itemListElement } = JSON.parse((await trail.locator('script').textContent()) ?? '')
    expect(itemListElement).toMatchObject(names.map((name) => ({ name })))
    expect(itemListElement.at(-1).item).toBe(page.url())

    await link(trail, 'Pans').click()
    await heading(page, 'Pans').waitFor()
    expect(await trail.getByRole('listitem').allTextContents()).toEqual(names.slice(0, 3))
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
    for (const slug of ['none', '%E0']) {
      await page.goto(`/products/${slug}`)
      await heading(page, 'We could not find that').waitFor()
    }

    takeDown(sandbox)
    await visit(page, '/products/stoneware-mug')
    await heading(page, 'The product did not load').waitFor()
    sandbox.faults.clear()
    await button(page, 'Try again').click()
    await heading(page, 'Stoneware Mug').waitFor()
  })

  it('shows markup in product text as text on every page, and cleans the description', async () => {
    const { page, sandbox } = await openShop({ catalog: 'v1' })
    const name = '<img src=x onerror="document.title=1"><b>Book</b>'
    const notebook = sandbox.catalog.products().find(({ slug }) => slug === 'leather-notebook')
    await merchantOf(sandbox)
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
    await visit(page, '/?sort=name-asc')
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
    await visit(page, '/account')
    await heading(page, 'Your orders').waitFor()
    await expectText()
  })
})
