import type { Calls } from './samples'

const files = import.meta.glob<Record<string, Calls>>(['./*.ts', '!./index.ts', '!./samples.ts'], {
  eager: true,
})

/** The calls of every file in this folder, so that a new file cannot be forgotten. */
export const calls: Calls = Object.assign({}, ...Object.values(files).flatMap(Object.values))
