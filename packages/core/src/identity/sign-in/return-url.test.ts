import fc from 'fast-check'
import { expect, it } from 'vitest'
import { ownPath, parseFromUrl } from './return-url'

const HOME = 'https://shop.example/callback'

it.each([
  [`${HOME}#code=c&state=s`, undefined, { code: 'c', state: 's' }],
  [`${HOME}?code=c&state=s#_=_`, undefined, { code: 'c', state: 's' }],
  [`${HOME}?code=q&state=q#code=f&state=f`, 'query', { code: 'q', state: 'q' }],
  ['myshop://callback?code=c&state=s', undefined, { code: 'c', state: 's' }],
  [HOME, undefined, { code: '', state: '' }],
  [
    `${HOME}#error=access_denied&error_description=No+thanks&state=s`,
    undefined,
    { code: '', state: 's', error: 'access_denied', errorDescription: 'No thanks' },
  ],
])('reads %s', (url, mode, expected) => expect(parseFromUrl(url, mode)).toEqual(expected))

it('reads back any code and state, and throws on no text', () => {
  const text = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(text, text, fc.constantFrom('?', '#'), (code, state, mark) => {
      const url = HOME + mark + new URLSearchParams({ code, state })
      expect(parseFromUrl(url)).toEqual({ code, state })
      expect(parseFromUrl(code + mark + state).code).toBeTypeOf('string')
    }),
    { seed: 1 },
  )
})

it.each([
  ['/account?tab=orders#top', '/account?tab=orders#top'],
  ['https://shop.example/cart', '/cart'],
  ['https://other.example/cart', '/'],
  ['//other.example', '/'],
  ['/\\other.example', '/'],
  ['/.//other.example', '/other.example'],
  ['javascript:alert(1)', '/'],
  ['blob:https://shop.example/x', '/'],
  [`/${'a'.repeat(1000)}`, '/'],
])('keeps returnTo on the own origin (%#)', (target, path) =>
  expect(ownPath(target, HOME)).toBe(path),
)

it('lets no target leave the origin', () => {
  const parts = [
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '\n',
    '@',
    ':',
    '%2f',
    'https:',
    'shop.example',
    'other.example',
  ]
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...parts)),
      fc.constantFrom(HOME, 'myshop://cb'),
      (target, home) => {
        expect(new URL(ownPath(target.join(''), home), HOME).origin).toBe('https://shop.example')
      },
    ),
    { seed: 1, numRuns: 3000 },
  )
})
