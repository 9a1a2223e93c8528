import type { ReactElement } from 'react'

/** The one place where the store's text becomes HTML. Everywhere else React keeps it text. */
export function Description({ html }: { html: string }): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the catalog's HTML is safe for a page
  return <div className="description" dangerouslySetInnerHTML={{ __html: html }} />
}
