import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { CHECKOUT, entriesOf, inPackage, readManifest } from './packages'
import { createProject, documentedScript } from './project'

const repository = createProject()
const project = createProject()

beforeAll(async () => {
  // A repository of the files as they are now, so that the test needs no commit and no .git.
  await repository.run(
    `git init --quiet
    git --work-tree "$CHECKOUT" add --all
    git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false \
      commit --quiet --no-verify --message Snapshot`,
    { CHECKOUT },
  )
  const versions = readManifest(inPackage('react')).devDependencies
  const peers = ['react', '@tanstack/react-query'].map((name) => `${name}@${versions[name]}`)
  await project.run(`pnpm add ${peers.join(' ')}`)
  await project.run(documentedScript('From a git URL'), { HANDCART: repository.path() })
})

afterAll(() => {
  repository.remove()
  project.remove()
})

it.each(['core', 'react'])(
  '%s installs from a git URL, built and with its licence',
  async (name) => {
    for (const { specifier } of entriesOf(name)) {
      const imported = `import('${specifier}').then((entry) => console.log(Object.keys(entry).join()))`
      const required = `Object.keys(require('${specifier}')).sort().join()`
      const names = await project.run(`node --eval "${imported}"`)
      expect(names, specifier).toMatch(/^\w+(,\w+)*\n$/)
      expect(await project.run(`node --print "${required}"`), specifier).toBe(names)
    }
    expect(readFileSync(project.path('node_modules/@handcart', name, 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(CHECKOUT, 'LICENSE'), 'utf8'),
    )
  },
)
