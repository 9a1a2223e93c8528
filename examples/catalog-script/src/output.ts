const BAR_WIDTH = 30

/** Names come from the store, and a terminal would act on control characters in them. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/** Results go to stdout, a row a line with tabs between cells, so that they can be piped. */
export function print(...cells: (string | undefined)[]): void {
  process.stdout.write(`${cells.map((cell = '') => printable(cell)).join('\t')}\n`)
}

/** Everything else goes to stderr. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`)
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

export interface ProgressBar {
  update(progress: { done: number; total: number }): void
  end(): void
}

/** Redraws one line on a terminal. In a log, it writes a line for each tenth. */
export function progressBar(
  label: string,
  stream: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
): ProgressBar {
  let lastTenth: number | undefined
  return {
    update({ done, total }) {
      const filled = '#'.repeat(Math.floor((BAR_WIDTH * done) / total))
      const line = `${label} [${filled.padEnd(BAR_WIDTH, '-')}] ${done}/${total}`
      const tenth = Math.floor((10 * done) / total)
      if (stream.isTTY) stream.write(`\r${line}`)
      else if (tenth !== lastTenth) stream.write(`${line}\n`)
      lastTenth = tenth
    },
    end() {
      if (stream.isTTY && lastTenth !== undefined) stream.write('\n')
    },
  }
}
