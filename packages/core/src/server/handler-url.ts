import { HANDLER_PATH_HEADER } from '../auth/strategies/ask-handler'
import { parseUrl } from '../http/url'
import { ownPath } from '../identity/sign-in/return-url'
import { publicUrl } from './public-url'

/** The handler's address as the browser sees it. */
export interface Mount {
  /** The handler's own public URL. */
  routeUrl: string
  /** The prefix that a framework or proxy stripped from the path, such as `/shop`. */
  basePath: string
}

declare const process: { env: { __NEXT_ROUTER_BASEPATH?: string } }

function declaredPrefix(request: Request): string {
  // Next.js hides `basePath` from route handlers. Its bundler fills in this expression.
  const inNext = 'nextUrl' in request && typeof process === 'object'
  const prefix =
    (inNext && process.env.__NEXT_ROUTER_BASEPATH) || request.headers.get('x-forwarded-prefix')
  return /^(\/[\w.~%-]+)+/.exec(prefix ?? '')?.[0] ?? ''
}

function under(basePath: string, path: string): string {
  const inside = path.startsWith(basePath) && /^([/?#]|$)/.test(path.slice(basePath.length))
  return inside ? path : basePath + path.replace(/^\/(?=[?#]|$)/, '')
}

/** @param ownUrl The handler's `url` option, which overrides the request's URL and headers. */
export function mountOf(request: Request, ownUrl?: string): Mount {
  const { origin, pathname } = publicUrl(request)
  const asked = ownPath(request.headers.get(HANDLER_PATH_HEADER) ?? '/', origin)
  const path = asked.endsWith(pathname) ? asked : under(declaredPrefix(request), pathname)
  const routeUrl = ownUrl || origin + path
  const publicPath = parseUrl(routeUrl)?.pathname ?? path
  const cut = publicPath.endsWith(pathname) && publicPath.slice(0, -pathname.length)
  return { routeUrl, basePath: cut || declaredPrefix(request) }
}

/** Puts a path such as `/account` under the base path. A whole URL stays as it is. */
export function inApp({ basePath }: Mount, target: string): string {
  return /^\/(?![/\\])/.test(target) ? under(basePath, target) : target
}

/** Returns the path of `target` if it is on the app's own origin, and otherwise the home page. */
export function ownPage(mount: Mount, target = '/'): string {
  const path = ownPath(inApp(mount, target), mount.routeUrl)
  return path === '/' ? inApp(mount, path) : path
}
