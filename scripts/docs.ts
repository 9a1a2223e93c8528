import { fileURLToPath } from 'node:url'
import { buildReference } from './docs/reference'

const root = fileURLToPath(new URL('..', import.meta.url))
if (!(await buildReference(root, ['core', 'react', 'sandbox']))) process.exitCode = 1
