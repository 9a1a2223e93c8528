import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'dotenv'
import { checkClientId } from '../client-id'
import { wholeNumber } from '../commands/sandbox-flags'
import { describeFileError } from '../csv/read-text'
import { InputError } from '../input-error'
import { checkBaseUrl } from '../store'
import { print, type Terminal } from '../terminal'

/** A later file overrules an earlier one, as in Vite and Next. */
const FILES = ['.env', '.env.local']

export interface DevSettings {
  /** Missing when the shop is to run on a sandbox. */
  store?: { clientId: string; baseUrl?: string }
  port?: number
  /** The sandbox's catalog version. */
  version: 'v1' | 'v3'
}

function readVariables(path: string): [string, string][] {
  try {
    return Object.entries(parse(readFileSync(path)))
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${describeFileError(error)}.`)
  }
}

/** The settings of the shop in a folder. The environment comes before its files. */
export function readSettings(
  folder: string,
  { env, stderr }: Pick<Terminal, 'env' | 'stderr'>,
): DevSettings {
  const files = FILES.filter((name) => existsSync(join(folder, name)))
  const saved = new Map(
    files
      .flatMap((name) => readVariables(join(folder, name)))
      .map(([name, value]) => [name.toUpperCase(), value]),
  )
  const setting = (name: string): string | undefined =>
    env[name]?.trim() || saved.get(name)?.trim() || undefined

  const [clientId, port] = [setting('WIX_CLIENT_ID'), setting('PORT')]
  if (files.length && !clientId && !saved.has('WIX_CLIENT_ID')) {
    print(
      stderr,
      `${files.at(-1)} gives no client id, so the sandbox opens. For your own store, save it as UTF-8 with the line WIX_CLIENT_ID=<id>.`,
    )
  }
  const baseUrl = checkBaseUrl(setting('WIX_BASE_URL'), 'WIX_BASE_URL')
  if (baseUrl && !clientId) throw new InputError('WIX_BASE_URL needs WIX_CLIENT_ID beside it.')
  const version = setting('SANDBOX_CATALOG')?.toLowerCase() ?? 'v3'
  if (version !== 'v1' && version !== 'v3')
    throw new InputError('SANDBOX_CATALOG must be v1 or v3.')
  return {
    store: clientId ? { clientId: checkClientId(clientId, 'WIX_CLIENT_ID'), baseUrl } : undefined,
    port: port ? wholeNumber('PORT', port, 1, 65_535) : undefined,
    version,
  }
}
