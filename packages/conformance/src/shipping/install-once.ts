import { copyFileSync, cpSync } from 'node:fs'
import type { TestProject } from 'vitest/node'
import { CHECKOUT, inPackage, readManifest } from './packages'
import { createProject, installTarballs } from './project'

const OTHERS = ['next', 'react', 'react-dom', '@tanstack/react-query', 'typescript']
const TYPES = ['@types/node', '@types/react', '@types/react-dom']

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder of a user's project that has the packed tarballs installed. */
    installedProject: string
  }
}

/** Makes the one project that every test of the tarballs uses. */
export default async function install({ provide }: TestProject): Promise<() => void> {
  const project = createProject()
  const { dependencies, devDependencies } = readManifest(`${CHECKOUT}/examples/next-storefront`)
  const versions = { ...dependencies, ...devDependencies }
  const wanted = [...OTHERS, ...TYPES].map((name) => `"${name}@${versions[name]}"`)
  await project.run(`npm install --prefer-offline ${wanted.join(' ')}`)
  await installTarballs(project)

  cpSync(inPackage('conformance', 'src/shipping/consumer'), project.path(), { recursive: true })
  for (const name of ['shop.mts', 'shop.cts'])
    copyFileSync(project.path('shop.ts'), project.path(name))
  provide('installedProject', project.path())
  return project.remove
}
