import type { CatalogRunOptions } from '@handcart/core/merchant'
import {
  confirm,
  count,
  EXIT,
  firstOf,
  print,
  printJson,
  type Terminal,
  withProgress,
} from './terminal'

const LINES_SHOWN = 40

export interface ReviewFlags {
  dryRun?: boolean
  yes?: boolean
  json?: boolean
}

/** A run's result, as lines for a person. */
export interface Report {
  changes: string[]
  warnings: string[]
  failures: string[]
  /** How many items go under each word of the summary, such as `created`. */
  counts: Record<string, number>
  /** How many items the run writes. */
  writes: number
}

export interface Job<Result> {
  /** What is counted: `product` or `SKU`. */
  noun: string
  /** What the file holds that is not carried over. */
  notes: string[]
  run(options: CatalogRunOptions): Promise<Result>
  /** Sees a dry run before anything is written, and throws if the job must not go ahead. */
  check?(preview: Result): void
  report(result: Result): Report
}

function summary({ counts }: Report): string {
  return Object.entries(counts)
    .map(([word, number]) => `${number} ${word}`)
    .join(', ')
}

function details(
  { changes, warnings, failures }: Report,
  notes: string[],
  limit: number,
): string[] {
  return [
    ...firstOf(changes, limit, '--dry-run lists all.'),
    ...firstOf(
      [...notes, ...warnings].map((line) => `Note: ${line}`),
      limit,
      '--dry-run lists all.',
    ),
    ...failures.map((line) => `Failed: ${line}`),
  ]
}

/** Shows what a job would change, asks, and then runs it. Resolves to the exit code. */
export async function reviewAndRun<Result extends object>(
  job: Job<Result>,
  flags: ReviewFlags,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr, signal } = terminal
  const run = (dryRun: boolean): Promise<Result> =>
    withProgress(terminal, dryRun ? 'Comparing' : 'Writing', (onProgress) =>
      job.run({ dryRun, onProgress, signal }),
    )

  const asks = !flags.dryRun && !flags.yes
  const previews = !!flags.dryRun || asks || !!job.check
  let result = await run(previews)
  job.check?.(result)
  let report = job.report(result)
  const wasShown = asks && report.writes > 0
  if (wasShown) {
    print(
      stderr,
      ...details(report, job.notes, LINES_SHOWN),
      `This would leave ${summary(report)}.`,
    )
    if (!(await confirm(terminal, `Write ${count(report.writes, job.noun)}?`))) {
      throw new Error('Nothing was written.')
    }
  }
  if (previews && !flags.dryRun && report.writes > 0) {
    result = await run(false)
    report = job.report(result)
  }

  if (flags.json) {
    printJson(stdout, { dryRun: !!flags.dryRun, ...result, notes: job.notes })
  } else {
    const lines = wasShown
      ? details({ ...report, changes: [], warnings: [] }, [], 0)
      : details(report, job.notes, flags.dryRun ? Infinity : LINES_SHOWN)
    for (const line of lines) print(stdout, line)
    print(
      stdout,
      flags.dryRun
        ? `Dry run, nothing was written: ${summary(report)}.`
        : `Done: ${summary(report)}.`,
    )
  }
  return report.failures.length ? EXIT.failed : EXIT.done
}
