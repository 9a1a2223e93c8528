import { readFileSync } from 'node:fs'

const ASSIGNMENT = /^(?:(?:export|set)\s+)?(\w+)\s*=\s*(.*)$/
const QUOTED = /^["'`“‘](.*?)["'`”’]\s*(?:#.*)?$/

/**
 * Notepad and PowerShell save UTF-16, or UTF-8 with a byte order mark.
 * @param {Buffer} bytes
 * @returns {string}
 */
function decode(bytes) {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0
  const littleEndian = bytes[0] === 0xff || bytes[1] === 0
  return new TextDecoder(bigEndian ? 'utf-16be' : littleEndian ? 'utf-16le' : 'utf-8').decode(bytes)
}

/**
 * Reads the named settings from a `.env` file, and leaves other lines to the tools they are for.
 * Errors never quote a value, which may be a secret in the wrong place.
 * @param {string} path
 * @param {string[]} names
 * @returns {Record<string, string>} Empty when there is no such file.
 */
export function readEnvFile(path, names) {
  let text
  try {
    text = decode(readFileSync(path))
  } catch (error) {
    if (error.code === 'ENOENT') return {}
    throw new Error(`${path} cannot be read: ${error.message}`)
  }

  const settings = {}
  for (const [index, rawLine] of text.split(/\r\n?|\n/).entries()) {
    const line = rawLine.trim()
    const name = names.find((each) => new RegExp(`^((export|set)\\s+)?${each}\\b`, 'i').test(line))
    if (!name) continue
    const where = `${path}, line ${index + 1}`
    const written = ASSIGNMENT.exec(line)?.[2]
    if (written === undefined) throw new Error(`${where}: write it as ${name}=value`)
    const value = (QUOTED.exec(written)?.[1] ?? written.replace(/(^|\s)#.*/, '')).trim()
    if (value && settings[name] && settings[name] !== value) {
      throw new Error(`${where}: ${name} is set twice, to different values`)
    }
    if (value) settings[name] = value
  }
  return settings
}
