import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first, as the tests take about a third less CPU time in it.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
]

/**
 * @param {Record<string, string | undefined>} env
 * @returns {string | undefined}
 */
export function findChromium(env) {
  const inAny = (folders, files) =>
    files.flatMap((file) => folders.filter(Boolean).map((folder) => join(folder, file)))
  const installed = [
    ...inAny((env.PATH ?? '').split(delimiter), COMMANDS),
    ...inAny(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...inAny([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], WINDOWS_PROGRAMS),
  ]
  return (env.CHROMIUM_PATH ? [env.CHROMIUM_PATH] : installed).find((path) => existsSync(path))
}
