'use client'

import type { ReactElement } from 'react'

/** Next keeps a server error's details from the browser, so there is nothing more to describe. */
export default function ErrorPage(): ReactElement {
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
