import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Page, readPage } from './markdown'

/**
 * Each relative link that leads nowhere, as `page:line: target: problem`.
 * @param locate Finds a linked file that is somewhere else until a build has run.
 */
export function checkLinks(
  root: string,
  pages: string[],
  locate = (file: string): string => file,
): string[] {
  const parsed = new Map<string, Page>(
    pages.map((page) => [join(root, page), readPage(join(root, page))]),
  )

  function problemWith(target: string, from: string): string | undefined {
    const [path = '', anchor] = target.split('#').map(decodeURIComponent)
    const file = path ? locate(join(path.startsWith('/') ? root : dirname(from), path)) : from
    if (!existsSync(file)) return 'no such file'
    if (!anchor || !file.endsWith('.md')) return undefined
    const { anchors } = parsed.get(file) ?? readPage(file)
    return anchors.includes(anchor) ? undefined : 'no such heading'
  }

  return [...parsed].flatMap(([file, { links }], index) =>
    links.flatMap(({ target, line }) => {
      const problem = !URL.canParse(target) && problemWith(target, file)
      return problem ? `${pages[index]}:${line}: ${target}: ${problem}` : []
    }),
  )
}
