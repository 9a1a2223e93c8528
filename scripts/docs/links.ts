import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readPage } from './markdown'

/** Inline links and images, reference definitions, and HTML attributes. */
const TARGET =
  /\]\(\s*(?:<([^>]+)>|([^\s)]+))|^ {0,3}\[[^^\]][^\]]*\]:\s*(\S+)|\b(?:href|src)="([^"]+)"/g
const ELSEWHERE = /^([a-z][\w+.-]*:|\/\/)/i

/** The anchor that GitHub gives a heading. */
function slugOf(heading: string): string {
  return heading
    .replace(/\]\([^)]*\)/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-')
}

function anchorsOf(file: string): Set<string> {
  const anchors = new Set<string>()
  for (const text of readPage(file).prose) {
    const heading = /^#{1,6}\s+(.*?)[\s#]*$/.exec(text)?.[1]
    if (!heading) continue
    const slug = slugOf(heading)
    let anchor = slug
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`
    anchors.add(anchor)
  }
  return anchors
}

function problemWith(target: string, root: string, page: string): string | undefined {
  const [path = '', anchor] = target.split('#').map(decodeURIComponent)
  const folder = path.startsWith('/') ? root : dirname(join(root, page))
  const file = path ? join(folder, path) : join(root, page)
  if (!existsSync(file)) return 'no such file'
  if (!anchor || !file.endsWith('.md') || !statSync(file).isFile()) return undefined
  return anchorsOf(file).has(anchor) ? undefined : 'no such heading'
}

/** Each relative link that leads nowhere, as `page:line: target: problem`. */
export function checkLinks(root: string, pages: string[]): string[] {
  return pages.flatMap((page) =>
    readPage(join(root, page)).prose.flatMap((text, index) =>
      [...text.replace(/(`+).+?\1/g, '').matchAll(TARGET)].flatMap(([, ...forms]) => {
        const target = forms.find(Boolean) ?? ''
        const problem = !ELSEWHERE.test(target) && problemWith(target, root, page)
        return problem ? `${page}:${index + 1}: ${target}: ${problem}` : []
      }),
    ),
  )
}
