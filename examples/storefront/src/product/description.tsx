import DOMPurify from 'dompurify'
import { type ReactElement, useMemo } from 'react'

const TEXT_ONLY = {
  ALLOWED_TAGS: ['p', 'br', 'strong', 'b', 'em', 'i', 'u', 'ul', 'ol', 'li', 'a'],
  ALLOWED_ATTR: ['href'],
}

/** The one place where the store's text becomes HTML. Everywhere else React keeps it text. */
export function Description({ html }: { html: string }): ReactElement {
  const clean = useMemo(() => DOMPurify.sanitize(html, TEXT_ONLY), [html])
  // biome-ignore lint/security/noDangerouslySetInnerHtml: sanitised just above
  return <div className="description" dangerouslySetInnerHTML={{ __html: clean }} />
}
