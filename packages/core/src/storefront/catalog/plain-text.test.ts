import { expect, it } from 'vitest'
import { toPlainText } from './plain-text'

it.each([
  [
    '<p>Soft <b>washed</b>\n  linen</p><ul><li>One</li><li>Two<br/>more</li></ul>',
    'Soft washed linen\nOne\nTwo\nmore',
  ],
  [
    '<p>&nbsp;</p><p>Tea&nbsp; &amp; caf&eacute; &#8364;5 &#x1F375; &Uuml;ber</p>',
    'Tea & café €5 🍵 Über',
  ],
  ['&amp;lt;b&amp;gt; &lt;b&gt;', '&lt;b&gt; <b>'],
  [
    '1 < 2 and 3 > 2, R&D; &constructor; &#99999999; &#xyz;',
    '1 < 2 and 3 > 2, R&D; &constructor; &#99999999; &#xyz;',
  ],
  ['a<script>alert("<p>")</script><STYLE>p{}</STYLE><!-- <p>note -->b<script>open', 'ab'],
  ['<a title="a > b">link</a> <p class="stray"">text</p>', 'link\ntext'],
  ['<style-guide>Fit</style-guide> true', 'Fit true'],
  ['a<hr>b<dl><dt>c</dt><dd>d</dd></dl><section>e</section>', 'a\nb\nc\nd\ne'],
  ['a&#0;&#xD800;&#8;b &frac12; sm&oslash;r&shy;br&oslash;d &laquo;x&raquo;', 'ab ½ smørbrød «x»'],
])('reads %j', (html, text) => {
  expect(toPlainText(html)).toBe(text)
})
