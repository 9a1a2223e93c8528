import { expect, it } from 'vitest'
import { readArguments } from './arguments'
import { readSite } from './store'

const read = (line) => readArguments(line.split(' '))

it.each([
  ['--percent -10', { percent: -10 }],
  ['--percent=+5', { percent: 5 }],
  ['--amount -2.5', { amount: -2.5 }],
  ['--set 0', { set: 0 }],
])('reads %s', (flags, change) => {
  expect(read(`reprice kitchen ${flags}`).command.request.change).toEqual(change)
})

it('reads products and options, with spaces and signs in names', () => {
  const args = ['create', 'Été', '--product', 'E=mc² Tee = 20', '--option', 'Size= S, M']
  expect(readArguments(args).command.request).toEqual({
    name: 'Été',
    products: [{ name: 'E=mc² Tee', price: 20 }],
    options: [{ name: 'Size', choices: ['S', 'M'] }],
  })
})

const sevenOptions = [...'abcdefg'].map((name) => `--option ${name}=x`).join(' ')

it.each([
  ['lsit', 'Unknown command "lsit"'],
  ['constructor', 'Unknown command'],
  ['reprice kitchen --set 1 --dryrun', "Unknown option '--dryrun'"],
  ['list --percent 5', '--percent is not an option of list'],
  ['create Summer Sale --product a=1', 'Unexpected argument "Sale"'],
  ['reprice --set 1', 'needs the slug'],
  ['reprice kitchen', 'exactly one of'],
  ['reprice kitchen --set 1 --percent 5', 'exactly one of'],
  ['reprice kitchen --percent 1 --percent 5', 'exactly one of'],
  ['reprice kitchen --percent', '--percent <value>'],
  ['reprice kitchen --percent 2.5', 'whole number from -100 to 1000, not "2.5"'],
  ['reprice kitchen --percent -101', 'not "-101"'],
  ['reprice kitchen --set=', 'not ""'],
  ['reprice kitchen --set -1', 'not "-1"'],
  ['reprice kitchen --set 1,50', 'like 12.50'],
  ['reprice kitchen --set 1.200', 'at most two decimals'],
  ['reprice kitchen --amount Infinity', 'not "Infinity"'],
  ['reprice kitchen --set 1 --only=', '--only has an empty entry'],
  ['create --product a=1', 'needs a name'],
  ['create Summer', 'needs 1 to 1000 of --product'],
  ['create Summer --product Hat', 'must look like "Sun Hat=18.50"'],
  ['create Summer --product Hat=1 --product hat=2', '"hat" is given twice'],
  ['create Summer --product Hat=1 --option Size=S,S', '"S" is given twice'],
  [`create Summer --product Hat=1 ${sevenOptions}`, 'at most 6 options'],
  ['create Summer --product Hat=1 --stock -1', '--stock must be a whole number'],
  ['list --sandbox-catalog v2', 'must be v1 or v3'],
])('refuses %s', (line, message) => {
  expect(() => read(line)).toThrow(message)
})

it('takes both site settings or none', () => {
  expect(readSite({ WIX_API_KEY: '' })).toBeUndefined()
  expect(() => readSite({ WIX_API_KEY: 'key' })).toThrow('WIX_SITE_ID is not set')
  expect(() => readSite({ WIX_SITE_ID: 'site' })).toThrow('WIX_API_KEY is not set')
})
