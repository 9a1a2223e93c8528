import { INTERRUPTED, judge, type Outcome, type Verdict } from '../doctor/check'
import { PLAN, type Section } from '../doctor/plan'
import { checkTarget, type Target, WIX_URL } from '../doctor/target'
import { startVisit } from '../doctor/visit'
import { WRITES_PLAN } from '../doctor/writes/plan'
import { startTrial } from '../doctor/writes/trial'
import { InputError } from '../input-error'
import { readStoreSettings, type StoreFlags } from '../store'
import { confirm, EXIT, print, printJson, type Terminal } from '../terminal'

export interface DoctorFlags extends Omit<Target, 'clientId'>, StoreFlags {
  writes?: boolean
  yes?: boolean
  json?: boolean
}

type Result = Outcome & { name: string }

const NAME_WIDTH = Math.max(
  ...[...PLAN, ...WRITES_PLAN].flatMap(({ checks }) =>
    Object.keys(checks).map((name) => name.length),
  ),
)

function checkFlags(ids: string[], flags: DoctorFlags): void {
  const { writes, apiKey, siteId, envFile, yes, returnUrl, redirectUri, language, currency } = flags
  if (!writes && (apiKey ?? siteId ?? envFile ?? yes) !== undefined) {
    throw new InputError('--api-key, --site-id, --env-file and --yes need --writes.')
  }
  if (writes && !ids.length && (returnUrl ?? redirectUri ?? language ?? currency) !== undefined) {
    throw new InputError(
      '--return-url, --redirect-uri, --language and --currency need a client id.',
    )
  }
}

/** Ctrl-C skips the checks that have not ended, but not the cleanup. */
async function runPlan<Subject>(
  plan: Section<Subject>[],
  subject: Subject,
  secrets: () => (string | undefined)[],
  say: (...lines: string[]) => void,
  signal: AbortSignal,
): Promise<Result[]> {
  const results: Result[] = []
  for (const { title, checks, always } of plan) {
    say('', title)
    for (const [name, check] of Object.entries(checks)) {
      const outcome = signal.aborted && !always ? INTERRUPTED : await judge(() => check(subject))
      // Remarks quote the store, whose text may repeat a secret.
      const remark = secrets().reduce<string>(
        (text, secret) => (secret ? text.replaceAll(secret, '[redacted]') : text),
        outcome.remark,
      )
      results.push({ name, verdict: outcome.verdict, remark })
      say(`  ${outcome.verdict.toUpperCase()}  ${name.padEnd(NAME_WIDTH)}  ${remark}`)
    }
  }
  return results
}

/** Shops as a new visitor, and with `--writes` tries the catalog manager's assumptions. */
export async function doctor(
  ids: string[],
  flags: DoctorFlags,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr, signal } = terminal
  checkFlags(ids, flags)
  const store = flags.writes ? await readStoreSettings(flags, terminal) : undefined
  const target =
    store && ids.length === 0
      ? undefined
      : checkTarget(ids, { ...flags, baseUrl: store?.baseUrl ?? flags.baseUrl })
  const url = (store ?? target)?.baseUrl ?? WIX_URL

  const trial = store && startTrial(store, signal)
  if (trial && !flags.yes) {
    print(
      stderr,
      `This makes a hidden product in the site ${store.siteId} at ${url}, with a brand, an option and a picture.`,
      `They are named "${trial.name}", and are deleted at the end. Your site's webhooks may fire.`,
    )
    if (!(await confirm(terminal, 'Go on?'))) {
      print(stderr, 'Nothing was written.')
      return EXIT.failed
    }
  }

  const say = (...lines: string[]): void => print(stdout, ...(flags.json ? [] : lines))
  say(`Testing the store at ${url}`)
  const results: Result[] = []
  if (target) {
    const visit = startVisit(target)
    const tokens = (): (string | undefined)[] => [
      visit.found.tokens?.accessToken.value,
      visit.found.tokens?.refreshToken.value,
    ]
    results.push(...(await runPlan(PLAN, visit, tokens, say, signal)))
  }
  if (trial) results.push(...(await runPlan(WRITES_PLAN, trial, () => trial.secrets, say, signal)))

  const counts: Record<Verdict, number> = { pass: 0, fail: 0, skip: 0 }
  for (const { verdict } of results) counts[verdict]++
  say('', `Pass: ${counts.pass}. Fail: ${counts.fail}. Skip: ${counts.skip}.`)
  if (flags.json) printJson(stdout, { ...counts, checks: results })
  if (signal.aborted) return EXIT.interrupted
  return counts.fail ? EXIT.failed : EXIT.done
}
