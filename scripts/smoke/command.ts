import { HELP, readArguments, type Target } from './arguments'
import { judge, type Outcome, type Verdict } from './check'
import { PLAN } from './plan'
import { startVisit, type Visit } from './visit'

export interface Terminal {
  print(line: string): void
  printError(line: string): void
  /** Skips the checks that have not begun. The cleanup still runs. */
  signal?: AbortSignal
}

const INTERRUPTED: Outcome = { verdict: 'skip', remark: 'interrupted' }
const NAME_WIDTH = Math.max(
  ...PLAN.flatMap(({ checks }) => Object.keys(checks).map((name) => name.length)),
)

/** Remarks quote the store, whose text must neither steer the terminal nor repeat a token. */
function printable(remark: string, { found: { tokens } }: Visit): string {
  return [tokens?.accessToken.value, tokens?.refreshToken.value]
    .reduce<string>((text, token) => (token ? text.replaceAll(token, '[redacted]') : text), remark)
    .replace(/\p{Cc}+/gu, ' ')
}

async function runPlan(target: Target, { print, signal }: Terminal): Promise<number> {
  const visit = startVisit(target)
  const counts: Record<Verdict, number> = { pass: 0, fail: 0, skip: 0 }
  print(`Testing the store at ${target.baseUrl ?? 'https://www.wixapis.com'}`)

  for (const { title, checks, always } of PLAN) {
    print(`\n${title}`)
    for (const [name, check] of Object.entries(checks)) {
      const { verdict, remark } =
        signal?.aborted && !always ? INTERRUPTED : await judge(() => check(visit))
      counts[verdict]++
      print(`  ${verdict.toUpperCase()}  ${name.padEnd(NAME_WIDTH)}  ${printable(remark, visit)}`)
    }
  }

  print(`\nPass: ${counts.pass}. Fail: ${counts.fail}. Skip: ${counts.skip}.`)
  if (signal?.aborted) return 130
  return counts.fail ? 1 : 0
}

/** Runs `pnpm smoke`, and resolves to its exit code. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  let target: Target | 'help'
  try {
    target = readArguments(args)
  } catch (error) {
    terminal.printError(`${(error as Error).message}\n\n${HELP}`)
    return 2
  }
  if (target !== 'help') return runPlan(target, terminal)
  terminal.print(HELP)
  return 0
}
