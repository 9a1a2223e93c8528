'use client'

import { type ReactElement, useEffect } from 'react'

/** Next keeps a server error's details from the browser, so there is nothing more to describe. */
export default function ErrorPage(): ReactElement {
  useEffect(leaveByPageLoad, [])
  return (
    <section className="narrow">
      <h1>This page could not be loaded</h1>
      <p>The store may be busy. Please try again in a moment.</p>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </section>
  )
}

/** Next shows this page until the path changes, so a link or Back to the same path would stick. */
function leaveByPageLoad(): () => void {
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  function hideFromRouter(click: Event): void {
    if (click.target instanceof Element && click.target.closest('a')) click.stopPropagation()
  }
  addEventListener('click', hideFromRouter, options)
  addEventListener('popstate', () => location.reload(), options)
  return () => listening.abort()
}
