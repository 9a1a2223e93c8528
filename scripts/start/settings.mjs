import { existsSync, readFileSync } from 'node:fs'
import { parse } from 'dotenv'

const NAMES = ['WIX_CLIENT_ID', 'WIX_BASE_URL', 'PORT', 'SANDBOX_CATALOG']
const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

/**
 * The settings of `npm start`. The environment comes before the file.
 * @param {string} path The `.env` file.
 * @param {Record<string, string | undefined>} environment
 * @returns {{ clientId?: string, baseUrl?: string, port: number, catalog: 'v1' | 'v3' }}
 */
export function readSettings(path, environment) {
  const hasFile = existsSync(path)
  const saved = Object.entries(hasFile ? parse(readFileSync(path)) : {})
  const file = Object.fromEntries(saved.map(([name, value]) => [name.toUpperCase(), value]))
  const [clientId, baseUrl, port = '5173', version = 'v3'] = NAMES.map(
    (name) => (environment[name] || file[name])?.trim() || undefined,
  )
  if (hasFile && !clientId) {
    console.warn(
      `${path} gives no client id, so the sandbox opens. For your own store, save it as UTF-8 with the line WIX_CLIENT_ID=<id>.`,
    )
  }
  // The client id is served to the browser, so an API key pasted in its place must stop here.
  if (clientId && !GUID.test(clientId)) {
    throw new Error(
      'WIX_CLIENT_ID must be the client id of an OAuth app, such as 1b2c3d4e-0000-4000-8000-123456789abc',
    )
  }
  if (baseUrl && !(/^https?:\/\/\S+$/i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new Error('WIX_BASE_URL must be a URL that starts with http:// or https://')
  }
  if (baseUrl && !clientId) throw new Error('WIX_BASE_URL needs WIX_CLIENT_ID beside it')
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65_535) {
    throw new Error('PORT must be a whole number from 1 to 65535')
  }
  const catalog = version.toLowerCase()
  if (catalog !== 'v1' && catalog !== 'v3') throw new Error('SANDBOX_CATALOG must be v1 or v3')
  return { clientId, baseUrl, port: Number(port), catalog }
}
