import { existsSync, readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'

/**
 * The environment, with a `.env` file filling in what it leaves unset or empty. Names in the file
 * may be in any case. Warns when there is a file and still no client id, and never quotes a value.
 * @param {string} path
 * @param {Record<string, string | undefined>} environment
 * @returns {Record<string, string | undefined>}
 */
export function withEnvFile(path, environment) {
  const settings = { ...environment }
  if (!existsSync(path)) return settings
  // Unlike `toString`, a TextDecoder drops the byte order mark that some editors write.
  const file = parseEnv(new TextDecoder().decode(readFileSync(path)))
  for (const [written, value] of Object.entries(file)) {
    // Node 20 takes any plain text above a setting for part of its name.
    const name = /^\w+$/.exec(written.split('\n').at(-1))?.[0].toUpperCase()
    if (name) settings[name] ||= value.trim()
  }
  if (!settings.WIX_CLIENT_ID) {
    console.warn(
      `${path} gives no client id, so the sandbox opens. For your own store, save it as UTF-8 with the line WIX_CLIENT_ID=<id>.`,
    )
  }
  return settings
}
