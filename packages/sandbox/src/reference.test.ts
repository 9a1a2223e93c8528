import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { guessLists, optionsOf } from '../test/reference'
import { quirk } from './catalog/quirks'
import { defaultSettings } from './options'
import { createSandbox } from './sandbox'

const MARK = "<!-- Generated from the sandbox's source: pnpm vitest run src/reference --update -->"
const page = (name) => fileURLToPath(new URL(`../../../docs/reference/${name}`, import.meta.url))

const GROUPS = [
  ['The store', optionsOf('options.ts', 'SandboxOptions')],
  ['Sign-in, access and speed', optionsOf('options.ts', 'SandboxSwitches')],
  ['Cart and checkout', optionsOf('commerce/switches.ts', 'CommerceSwitches')],
  ['Catalog writes', optionsOf('catalog/quirks.ts', 'CatalogSwitches')],
  ['Quirks', optionsOf('catalog/quirks.ts', 'Quirks')],
] as const
const options = GROUPS.flatMap(([, group]) => group)

it('documents every option that createSandbox takes', async () => {
  const { message } = await createSandbox({ unknown: true }).catch((error) => error)
  const taken = message.split('It takes: ')[1].split(', ')
  expect(options.map(({ option }) => option).sort()).toEqual(taken.sort())
})

it('documents the defaults that apply', () => {
  const quirks = GROUPS[4][1].map(({ option }) => [option, quirk(defaultSettings, option)])
  const actual = { ...defaultSettings, ...Object.fromEntries(quirks) }
  const plain = options.filter(({ option }) => /boolean|number|string/.test(typeof actual[option]))
  expect(plain.map(({ option, byDefault }) => [option, /\w+/.exec(byDefault)?.[0]])).toEqual(
    plain.map(({ option }) => [option, String(actual[option])]),
  )
})

it('has a page of the options', async () => {
  const tables = GROUPS.map(([title, group]) => {
    const rows = group.map(({ option, byDefault, effect }) => {
      const cell = byDefault.replace(/^./, (first) => first.toUpperCase())
      return `| \`${option}\` | ${cell} | ${effect} |\n`
    })
    return `## ${title}\n\n| Option | Default | Effect |\n| --- | --- | --- |\n${rows.join('')}`
  })
  await expect(`# The sandbox's options

${MARK}

[\`createSandbox\`](../sandbox.md) takes all of these, as \`SandboxOptions\`. \`sandbox.configure\` changes any but those of the store, as \`SandboxSwitches\`, and \`undefined\` restores a default. An unknown or invalid option throws a \`TypeError\`.

${tables.join('\n')}`).toMatchFileSnapshot(page('sandbox-options.md'))
})

it('has a page of the guesses', async () => {
  await expect(`# The sandbox's guesses

${MARK}

Wix does not document the behaviour below, so a live site may differ from [the sandbox](../sandbox.md). Each line is a \`Guess:\` comment in the sandbox's source. "Made up" means that Wix may use other names or statuses. Times are on the sandbox's clock unless they are called real.

${guessLists()}`).toMatchFileSnapshot(page('sandbox-guesses.md'))
})
