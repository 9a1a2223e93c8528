import { type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { useLocation } from 'wouter'

/** Does for a route change what a browser does for a new page: it starts from the top. */
export function Main({ children }: { children: ReactNode }): ReactElement {
  const [path] = useLocation()
  const main = useRef<HTMLElement>(null)
  const shownPath = useRef(path)

  useEffect(() => {
    if (shownPath.current === path) return
    shownPath.current = path
    main.current?.focus({ preventScroll: true })
    // After Back, the browser puts the scroll position back once this has run.
    scrollTo(0, 0)
  }, [path])

  return (
    <main id="main" ref={main} tabIndex={-1} className="page-width">
      {children}
    </main>
  )
}
