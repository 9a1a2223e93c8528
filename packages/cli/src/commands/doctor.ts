import { judge, type Outcome, type Verdict } from '../doctor/check'
import { PLAN } from '../doctor/plan'
import { checkTarget, PLATFORM_URL, type Target } from '../doctor/target'
import { startVisit, type Visit } from '../doctor/visit'
import { EXIT, print, printJson, type Terminal } from '../terminal'

const INTERRUPTED: Outcome = { verdict: 'skip', remark: 'interrupted' }
const NAME_WIDTH = Math.max(
  ...PLAN.flatMap(({ checks }) => Object.keys(checks).map((name) => name.length)),
)

/** Remarks quote the store, whose text may repeat a token. */
function withoutTokens(remark: string, { found: { tokens } }: Visit): string {
  return [tokens?.accessToken.value, tokens?.refreshToken.value].reduce<string>(
    (text, token) => (token ? text.replaceAll(token, '[redacted]') : text),
    remark,
  )
}

/** Shops as a new visitor. Ctrl-C skips the checks that have not begun, but not the cleanup. */
export async function doctor(
  ids: string[],
  flags: Omit<Target, 'clientId'> & { json?: boolean },
  { stdout, signal }: Terminal,
): Promise<number> {
  const target = checkTarget(ids, flags)
  const visit = startVisit(target)
  const say = (...lines: string[]): void => print(stdout, ...(flags.json ? [] : lines))
  const counts: Record<Verdict, number> = { pass: 0, fail: 0, skip: 0 }
  const results: (Outcome & { name: string })[] = []
  say(`Testing the store at ${target.baseUrl ?? PLATFORM_URL}`)

  for (const { title, checks, always } of PLAN) {
    say('', title)
    for (const [name, check] of Object.entries(checks)) {
      const outcome = signal.aborted && !always ? INTERRUPTED : await judge(() => check(visit))
      const { verdict } = outcome
      const remark = withoutTokens(outcome.remark, visit)
      counts[verdict]++
      results.push({ name, verdict, remark })
      say(`  ${verdict.toUpperCase()}  ${name.padEnd(NAME_WIDTH)}  ${remark}`)
    }
  }

  say('', `Pass: ${counts.pass}. Fail: ${counts.fail}. Skip: ${counts.skip}.`)
  if (flags.json) printJson(stdout, { ...counts, checks: results })
  if (signal.aborted) return EXIT.interrupted
  return counts.fail ? EXIT.failed : EXIT.done
}
