import { render } from '@testing-library/react'
import type { ReactElement } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, it, vi } from 'vitest'
import { HandcartProvider, Price, ProductImage } from '../index'
import { openShop } from '../test/shop'

const shown = (element: ReactElement) => render(element).container

describe('Price', () => {
  const value = { amount: '1234.5', currency: 'EUR' }

  it("takes its own locale before the provider's", async () => {
    const { client } = await openShop()
    const container = shown(
      <HandcartProvider client={client} locale="de-DE">
        <Price value={value} />
        <Price value={value} locale="en-GB" as="s" className="was" />
        <Price value={undefined} />
      </HandcartProvider>,
    )
    expect(
      [...container.children].map(({ tagName, className, textContent }) => [
        tagName,
        className,
        textContent,
      ]),
    ).toEqual([
      ['SPAN', '', '1.234,50\u00a0€'],
      ['S', 'was', '€1,234.50'],
    ])
  })

  it("follows the client's language on a server and in a browser, unless given a locale", async () => {
    const client = (await openShop()).client.withOptions({ language: 'fr-FR' })
    const page = (locale?: string) => (
      <HandcartProvider client={client} locale={locale}>
        <Price value={value} />
      </HandcartProvider>
    )
    expect(renderToString(page())).toBe('<span>1\u202f234,50\u00a0€</span>')
    expect(shown(page()).textContent).toBe('1\u202f234,50\u00a0€')
    expect(renderToString(page('en-GB'))).toBe('<span>€1,234.50</span>')
  })

  it("hydrates in a browser of another locale than the server's, and then uses the browser's", () => {
    const { NumberFormat } = Intl
    const defaultTo = (fallback: string) =>
      vi.spyOn(Intl, 'NumberFormat').mockImplementation(
        new Proxy(NumberFormat, {
          construct: (_, [locale, options]) => new NumberFormat(locale ?? fallback, options),
        }),
      )
    const container = document.createElement('div')
    defaultTo('fr-FR')
    container.innerHTML = renderToString(<Price value={value} />)
    expect(container.textContent).toBe('€1,234.50')

    defaultTo('de-DE')
    render(<Price value={value} />, { container, hydrate: true })
    expect(container.textContent).toBe('1.234,50\u00a0€')
  })
})

describe('ProductImage', () => {
  const image = {
    url: 'https://static.wixstatic.com/media/a~mv2.jpg/v1/fit/w_50,h_50/file.jpg',
    width: 4000,
    height: 2000,
    altText: 'A "mug" <b>',
  }
  const img = (element: ReactElement) => shown(element).querySelector('img') as HTMLImageElement
  const copies = ({ srcset }: HTMLImageElement) =>
    srcset.split(', ').map((copy) => copy.replace(/.*\/v1\/(\w+)\/w_(\d+),h_(\d+)\S*/, '$1 $2x$3'))

  it("offers denser copies of a fixed size, and reserves the picture's shape", () => {
    const picture = img(<ProductImage image={image} width={100} />)
    expect(copies(picture)).toEqual(['fit 100x50 1x', 'fit 200x100 2x', 'fit 300x150 3x'])
    expect(['width', 'height', 'loading', 'alt'].map((name) => picture.getAttribute(name))).toEqual(
      ['100', '50', 'lazy', image.altText],
    )
  })

  it("offers widths for `sizes`, none past the host's limit", () => {
    const picture = img(
      <ProductImage image={image} width={3000} height={3000} sizes="50vw" alt="" />,
    )
    expect(copies(picture)).toEqual(
      [750, 1500, 2250, 3000, 4500].map((side) => `fill ${side}x${side} ${side}w`),
    )
    expect(picture.alt).toBe('')
  })

  it('offers no copies of a picture that cannot be resized', () => {
    const picture = img(<ProductImage image={{ url: 'http://localhost/a.svg' }} width={100} />)
    expect(picture.src).toBe('http://localhost/a.svg')
    expect(picture.hasAttribute('srcset')).toBe(false)
  })

  it('renders the fallback when there is no picture', () => {
    expect(shown(<ProductImage image={undefined} width={100} fallback="None" />).innerHTML).toBe(
      'None',
    )
  })
})
