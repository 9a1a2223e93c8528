import { createInterface } from 'node:readline'
import { InputError } from '../input-error'
import { print, type Terminal } from '../terminal'
import { TEMPLATES } from './template'

export interface Answers {
  folder: string
  template?: string
  catalog?: string
}

/** A path that is dragged into a terminal comes in quotes. */
const unquoted = (path: string): string => path.replace(/^(['"])(.*)\1$/, '$2')

/** Asks for the folder, and then for what the flags leave open. Enter takes a default. */
export async function askForMissing(
  given: Omit<Answers, 'folder'>,
  checkFolder: (folder: string) => Promise<void>,
  { stdin, stderr, signal }: Terminal,
): Promise<Answers> {
  const input = createInterface({ input: stdin, signal })
  const lines = input[Symbol.asyncIterator]()
  async function ask(question: string): Promise<string> {
    stderr.write(`${question} `)
    const { done, value } = await lines.next()
    if (!done) return value.trim()
    stderr.write('\n')
    signal.throwIfAborted()
    throw new InputError('No answer came. Name the folder, as in: handcart create my-shop')
  }
  async function askForTemplate(): Promise<string | undefined> {
    const answer = (await ask(`Template: ${TEMPLATES.join(', ')}? [vite]`)).toLowerCase()
    if (!answer || TEMPLATES.includes(answer)) return answer || undefined
    print(stderr, `There is no template "${answer}".`)
    return askForTemplate()
  }

  try {
    const folder = unquoted(await ask('Folder for the shop? [my-shop]')) || 'my-shop'
    await checkFolder(folder)
    const template = given.template ?? (await askForTemplate())
    const catalog =
      given.catalog ?? (unquoted(await ask('CSV file of your products? [samples]')) || undefined)
    return { folder, template, catalog }
  } finally {
    input.close()
  }
}
