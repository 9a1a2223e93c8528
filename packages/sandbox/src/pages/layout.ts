import { html, raw } from 'hono/html'
import { styles } from './styles'

/** Markup made with Hono's `html` tag, which escapes every value put into it. */
export type Html = ReturnType<typeof html>

/** A whole hosted page, headed by its title. `wide` makes room for columns and tables. */
export function page(title: string, body: Html, { wide = false, language = 'en' } = {}): Html {
  return html`<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>${title} · Handcart Sandbox</title>
    <style>${raw(styles)}</style>
  </head>
  <body>
    <header class="banner"><a href="/">Sandbox</a> · Nothing here is real</header>
    <main class="${wide ? 'wide' : ''}">
      <h1>${title}</h1>
      ${body}
    </main>
  </body>
</html>`
}
