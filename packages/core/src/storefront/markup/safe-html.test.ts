import { expect, it } from 'vitest'
import { toSafeHtml } from './safe-html'

it.each([
  '<p>Soft <span style="font-weight: 700">linen</span>&nbsp;&amp; <em>caf&eacute;</em><br>€5</p>',
  '<h2 dir="rtl" style="text-align: center">Care</h2><ol start="3"><li><p>Wash</p></li></ol>',
  '<table><thead><tr><th colspan="2">Size</th></tr></thead>\n<tbody><tr><td>S</td><td></td></tr></tbody></table>',
  '<a href="https://shop.example/a?b=1&amp;c=2" target="_blank">a</a><a href="mailto:a@shop.example">b</a>',
  '<a href="/sizes">a</a><a href="#care">b</a><a href="tel:+3120">c</a>',
  '<figure><img src="https://img.example/a.jpg" alt="" width="200"><figcaption>A</figcaption></figure>',
])('keeps %s', (html) => {
  expect(toSafeHtml(html)).toBe(html)
})

it.each([
  ['a<script>alert("<p>")</script><STYLE>p{}</STYLE><!-- <p>note -->b<script>open', 'ab'],
  ['<img src=https://img.example/a.jpg onerror=alert(1)>', '<img src="https://img.example/a.jpg">'],
  ['<img src=x onerror=alert(1)><img src="/logout"><img src="data:text/html,a">', ''],
  ['<a href="javascript:alert(1)">a</a>', '<a>a</a>'],
  ['<a href=" JaVa\tScript:alert(1)">a</a>', '<a>a</a>'],
  [
    '<a href="javascript&colon;alert(1)">a</a><a href="&#106;avascript:1">b</a>',
    '<a>a</a><a>b</a>',
  ],
  ['<a href="wix:document://v1/a.pdf" target="_self">a</a>', '<a>a</a>'],
  [
    '<p id="cart" class="modal" style="position:fixed;FONT-STYLE:italic">a',
    '<p style="FONT-STYLE:italic">a</p>',
  ],
  ['<p style="font-weight:url(https://img.example)">a', '<p>a</p>'],
  ['<form action="/x"><input name="a"><button>Go</button></form><iframe src="/">no</iframe>', 'Go'],
  ['<svg onload=alert(1)><a xlink:href="javascript:1">a</a></svg><constructor>', '<a>a</a>'],
  [`<b title='"><script>'>a`, '<b title="&quot;&gt;&lt;script&gt;">a</b>'],
  ['1 < 2 > "R&D"', '1 &lt; 2 &gt; &quot;R&amp;D&quot;'],
])('makes %j safe', (html, safe) => {
  expect(toSafeHtml(html)).toBe(safe)
})

it.each([
  ['</div></section>a<div><b>b', 'a<div><b>b</b></div>'],
  ['<p>a<p>b<ul><li>c<li>d</ul>', '<p>a</p><p>b</p><ul><li>c</li><li>d</li></ul>'],
  ['<li><div><li>a</li></div></li>', '<ul><li><div></div></li><li>a</li></ul>'],
  [
    '<table><td>a<td>b<tr>c',
    '<table><tbody><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></tbody></table>',
  ],
])("closes what %j opens, and nothing of the page's", (html, safe) => {
  expect(toSafeHtml(html)).toBe(safe)
})

it("gives a picture of the site's media library its URL", () => {
  expect(toSafeHtml('<img src="wix:image://v1/a~mv2.jpg/mug.jpg">')).toBe(
    '<img src="https://static.wixstatic.com/media/a~mv2.jpg">',
  )
})

it('keeps the text of elements nested deeper than 64', () => {
  expect(toSafeHtml(`${'<b>'.repeat(50_000)}a`)).toBe(`${'<b>'.repeat(64)}a${'</b>'.repeat(64)}`)
})
