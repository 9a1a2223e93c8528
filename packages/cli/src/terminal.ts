import { createInterface, type Interface } from 'node:readline'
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

/** Resolves to whether the answer is yes. Where input has ended, an optional question gets a no. */
export type Ask = (question: string, options?: { isOptional: boolean }) => Promise<boolean>

/** One reader serves all questions, as piped answers arrive together. */
export async function withQuestions<Result>(
  { stdin, stderr, signal }: Terminal,
  work: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  let reader: Interface | undefined
  let answers: AsyncIterator<string> | undefined
  try {
    return await work(async (question, options) => {
      stderr.write(`${question} [y/N] `)
      reader ??= createInterface({ input: stdin, signal })
      answers ??= reader[Symbol.asyncIterator]()
      const { done, value } = await answers.next()
      if (!done) return /^y(es)?$/i.test(value.trim())
      stderr.write('\n')
      signal.throwIfAborted()
      if (options?.isOptional) return false
      throw new InputError(
        'No answer came, so nothing was written. Pass --yes to write without asking.',
      )
    })
  } finally {
    reader?.close()
  }
}

export function confirm(terminal: Terminal, question: string): Promise<boolean> {
  return withQuestions(terminal, (ask) => ask(question))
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
