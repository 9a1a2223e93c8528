'use client'

import type { ReactElement } from 'react'

export default function ErrorPage(): ReactElement {
  return (
    <section className="narrow">
      <h1>This page could not be loaded</h1>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </section>
  )
}
