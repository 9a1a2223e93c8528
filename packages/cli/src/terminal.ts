import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import type { CatalogProgress } from '@handcart/core/merchant'
import { SingleBar } from 'cli-progress'
import { InputError } from './input-error'

/** What a command knows of its process. Results go to `stdout`, and talk with the user to `stderr`. */
export interface Terminal {
  stdin: Readable
  stdout: Writable
  stderr: Writable
  env: Record<string, string | undefined>
  /** Aborts on Ctrl-C. */
  signal: AbortSignal
}

export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const

/** Lines quote files and the store, whose text must not steer the terminal. */
export function print(stream: Writable, ...lines: string[]): void {
  for (const line of lines) stream.write(`${line.replace(/\p{Cc}+/gu, ' ')}\n`)
}

export function printJson(stream: Writable, value: unknown): void {
  stream.write(`${JSON.stringify(value, null, 2)}\n`)
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`
}

/** At most `limit` of the lines, and a last one that counts the rest. */
export function firstOf(lines: string[], limit: number, hint: string): string[] {
  if (lines.length <= limit) return lines
  return [...lines.slice(0, limit), `… and ${lines.length - limit} more. ${hint}`]
}

export async function confirm(
  { stdin, stderr, signal }: Terminal,
  question: string,
): Promise<boolean> {
  stderr.write(`${question} [y/N] `)
  const answers = createInterface({ input: stdin, signal })
  try {
    for await (const answer of answers) return /^y(es)?$/i.test(answer.trim())
  } finally {
    answers.close()
  }
  stderr.write('\n')
  signal.throwIfAborted()
  throw new InputError(
    'No answer came, so nothing was written. Pass --yes to write without asking.',
  )
}

/** Shows a bar while `work` runs, if `stderr` is a terminal. */
export async function withProgress<Result>(
  { stderr }: Terminal,
  label: string,
  work: (onProgress: (progress: CatalogProgress) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    stream: stderr,
    format: `${label} [{bar}] {value}/{total}`,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  })
  bar.start(0, 0)
  try {
    return await work(({ done, total }) => {
      bar.setTotal(total)
      bar.update(done)
    })
  } finally {
    bar.stop()
  }
}
