import { createRequire } from 'node:module'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import * as storefront from '../../packages/core/src/storefront/index'
import { root } from '../test/folder'
import { readPage } from './markdown'

const { getImageProps } = createRequire(join(root, 'examples/next-storefront/'))('next/image')

/** The loader as the manual prints it. */
function documentedLoader() {
  const source = readPage(join(root, 'docs/display.md'))
    .blocks.map(({ code }) => code)
    .find((code) => code.includes('ImageLoaderProps'))
  const exports = {}
  new Function('exports', 'require', ts.transpile(source, { module: ts.ModuleKind.CommonJS }))(
    exports,
    () => storefront,
  )
  return exports.default
}

it("has the image host make each of Next's sizes", () => {
  const original = 'https://static.wixstatic.com/media/a1_b2~mv2.jpg'
  const { props } = getImageProps({
    loader: documentedLoader(),
    src: `${original}/v1/fit/w_50,h_50,q_90/file.jpg`,
    alt: '',
    fill: true,
    sizes: '100vw',
    quality: 75,
  })
  const copies = props.srcSet.split(', ').map((copy) => copy.split(' '))
  expect(copies.length).toBeGreaterThan(3)
  for (const [url, width] of copies) {
    expect(url).toBe(
      `${original}/v1/fit/w_${Number.parseInt(width, 10)},h_5000,q_75,enc_auto/file.jpg`,
    )
  }
})
