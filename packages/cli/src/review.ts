import type { CatalogRunOptions } from '@handcart/core/merchant'
import {
  type Ask,
  count,
  EXIT,
  firstOf,
  print,
  printJson,
  type Terminal,
  withProgress,
  withQuestions,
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

/** Something that is done only after a yes of its own, which `--yes` does not give. */
export interface Extra {
  /** All that it would do. */
  lines: string[]
  question: string
  accept(): void
}

/** A plan that has been made. Every `apply` works from it, so only what was shown is written. */
export interface Job<Result> {
  /** What is counted: `product` or `SKU`. */
  noun: string
  /** What the file holds that is not carried over. */
  notes: string[]
  extras: Extra[]
  apply(options: CatalogRunOptions): Promise<Result>
  report(result: Result): Report
}

function summary({ counts }: Report): string {
  return Object.entries(counts)
    .map(([word, number]) => `${number} ${word}`)
    .join(', ')
}

export function shortened(lines: string[], limit = LINES_SHOWN): string[] {
  return firstOf(lines, limit, '--dry-run lists all.')
}

function details(
  { changes, warnings, failures }: Report,
  notes: string[],
  limit: number,
): string[] {
  return [
    ...shortened(changes, limit),
    ...shortened(
      [...notes, ...warnings].map((line) => `Note: ${line}`),
      limit,
    ),
    ...failures.map((line) => `Failed: ${line}`),
  ]
}

/** Asks about the plan, and then about each extra. Resolves to the report that was approved, if one was needed. */
async function approve<Result>(
  job: Job<Result>,
  { stderr }: Terminal,
  ask: Ask,
): Promise<Report | undefined> {
  const preview = job.report(await job.apply({ dryRun: true }))
  if (preview.writes) {
    print(
      stderr,
      ...details(preview, job.notes, LINES_SHOWN),
      `This would leave ${summary(preview)}.`,
    )
    if (!(await ask(`Write ${count(preview.writes, job.noun)}?`)))
      throw new Error('Nothing was written.')
  }
  for (const { lines, question, accept } of job.extras) {
    for (const line of lines) print(stderr, line)
    if (await ask(question, { isOptional: true })) accept()
  }
  return preview.writes ? preview : undefined
}

/** Shows a job's plan, asks, and then applies it. Resolves to the exit code. */
export async function reviewAndApply<Result extends object>(
  job: Job<Result>,
  flags: ReviewFlags,
  terminal: Terminal,
): Promise<number> {
  const { stdout, signal } = terminal
  const dryRun = !!flags.dryRun
  const shown =
    dryRun || flags.yes
      ? undefined
      : await withQuestions(terminal, (ask) => approve(job, terminal, ask))
  const result = dryRun
    ? await job.apply({ dryRun })
    : await withProgress(terminal, 'Writing', (onProgress) => job.apply({ onProgress, signal }))
  const report = job.report(result)

  if (flags.json) {
    printJson(stdout, { dryRun, ...result, notes: job.notes })
  } else {
    const known = new Set(shown?.warnings)
    const lines = shown
      ? details(
          { ...report, changes: [], warnings: report.warnings.filter((line) => !known.has(line)) },
          [],
          LINES_SHOWN,
        )
      : details(report, job.notes, dryRun ? Infinity : LINES_SHOWN)
    for (const line of lines) print(stdout, line)
    print(
      stdout,
      dryRun ? `Dry run, nothing was written: ${summary(report)}.` : `Done: ${summary(report)}.`,
    )
  }
  return report.failures.length ? EXIT.failed : EXIT.done
}
