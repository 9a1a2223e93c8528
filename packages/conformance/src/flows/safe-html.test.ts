import { createRequire } from 'node:module'
import fc from 'fast-check'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'
import { toSafeHtml } from '../../../core/src/storefront/markup/safe-html'

declare const DOMPurify: { sanitize(html: string, options: object): Element }

const RUNS = Number(process.env.HTML_RUNS ?? 1000)
const SEED = 21

const oneOf = (words: string) => fc.constantFrom(...words.split(' '))
const joined = (part: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''))

const element = fc.oneof(
  oneOf('a A b br div h1 h2 hr img li ol ul dl dd dt p pre span section blockquote'),
  oneOf('table caption thead tbody tr td th col'),
  oneOf(
    'script style svg math mtext form input select option noscript template iframe object base meta xmp',
  ),
)
const value = fc.oneof(
  oneOf('https://img.example/a.jpg //img.example/a /a #a mailto:a@b.example 2 rtl _blank alert(1)'),
  oneOf(
    'javascript:alert(1) java\tscript:1 \x01javascript:1 \u00a0javascript:1 javascript&colon;1',
  ),
  oneOf('&#106;avascript:1 &#x6Aavascript:1 java&Tab;script:1 data:text/html,a vbscript:1'),
  oneOf('font-weight:700;position:fixed background:url(/a) "><script> --></style> &quot; &'),
)
const attribute = fc
  .tuple(
    fc.constantFrom(' ', '/', '\n'),
    oneOf(
      'href src HREF style title alt dir target colspan onerror onload id name srcset xlink:href',
    ),
    fc.constantFrom('"', "'", ''),
    value,
  )
  .map(([space, name, quote, text]) => `${space}${name}=${quote}${text}${quote}`)
const soup = joined(
  fc.oneof(
    { weight: 4, arbitrary: fc.tuple(element, joined(attribute, 3)).map(([a, b]) => `<${a}${b}>`) },
    { weight: 2, arbitrary: element.map((name) => `</${name}>`) },
    oneOf('text \n \0 < > " \' & &lt; &#60; &am p; <!-- --> <![CDATA[ <? </ <a'),
  ),
  25,
)

const words = oneOf('Linen café&nbsp;5&lt;6 R&amp;D 🍵')
const inside = (name: string, content: fc.Arbitrary<string>, attributes = '') =>
  content.map((html) => `<${name}${attributes}>${html}</${name}>`)
const line = joined(
  fc.oneof(
    words,
    oneOf('<br> <script>alert(1)</script>'),
    fc.constant('<img src="https://img.example/a.jpg" alt="A &amp; B" onerror="alert(1)">'),
    inside('strong', inside('em', words)),
    inside('span', words, ' style="font-weight: 700"'),
    inside('a', words, ' href="https://shop.example/?a=1&amp;b=2"'),
    inside('a', words, ' href="javascript:alert(1)"'),
  ),
  4,
)
const article = joined(
  fc.oneof(
    inside('p', line),
    inside('h3', line, ' onclick="alert(1)"'),
    inside('ul', joined(inside('li', fc.oneof(line, inside('ol', inside('li', line)))), 3)),
    inside('table', joined(inside('tr', joined(inside('td', line, ' colspan="2"'), 3)), 3)),
  ),
  5,
)

describeInBrowser("a store's HTML, beside DOMPurify", () => {
  let browser: Browser
  let page: Page
  beforeAll(async () => {
    browser = await launchBrowser()
    page = await browser.newPage()
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('dompurify/purify.js') })
  })
  afterAll(() => browser.close())

  /** The first few of the pairs where the browser's reading of ours is not DOMPurify's of theirs. */
  const differing = (pairs: { ours: string; theirs: string }[]) =>
    page.evaluate((pairs) => {
      return pairs
        .filter(({ ours, theirs }) => {
          const { body } = new DOMParser().parseFromString(
            `<!doctype html><body>${ours}`,
            'text/html',
          )
          const purified = DOMPurify.sanitize(`<!doctype html><body>${theirs}`, {
            ADD_ATTR: ['target'],
            // It would drop a title or alt text that merely quotes an end tag.
            SAFE_FOR_XML: false,
            RETURN_DOM: true,
          })
          return body.innerHTML !== purified.innerHTML
        })
        .slice(0, 3)
    }, pairs)

  /** Likewise for HTML whose elements the browser does not nest as they are written. */
  const renested = (samples: string[]) =>
    page.evaluate((samples) => {
      const tagsOf = (html: string) =>
        Array.from(html.matchAll(/<(\/?\w+)(?:[^>"]|"[^"]*")*>/g), ([, name]) => name).join()
      return samples
        .filter((html) => {
          const whole = `<section><div>${html}<i></i></div></section>`
          const { body } = new DOMParser().parseFromString(`<!doctype html>${whole}`, 'text/html')
          return tagsOf(body.innerHTML) !== tagsOf(whole)
        })
        .slice(0, 3)
    }, samples)

  it('leaves DOMPurify nothing to remove, and the page around it whole', async () => {
    const written = fc.sample(soup, { seed: SEED, numRuns: RUNS })
    const safe = written.map(toSafeHtml)
    expect(await differing(safe.map((html) => ({ ours: html, theirs: html })))).toEqual([])
    expect(await renested(safe)).toEqual([])

    const asWritten = written.slice(0, 50)
    expect(await differing(asWritten.map((html) => ({ ours: html, theirs: html })))).toHaveLength(3)
    expect(await renested(asWritten)).toHaveLength(3)
  })

  it('keeps of a well-formed description just what DOMPurify keeps', async () => {
    const written = fc.sample(article, { seed: SEED, numRuns: RUNS / 4 })
    expect(
      await differing(written.map((html) => ({ ours: toSafeHtml(html), theirs: html }))),
    ).toEqual([])
  })
})
