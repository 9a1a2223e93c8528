/** Or a blob, which only the page itself can make, as a sandbox in a browser does. */
const WEB_URL = /^((blob:)?https?:)?\/\//i
/** Or a relative one. A character reference could hide a scheme's colon, so `&` counts as one. */
const LINK_URL = /^((https?|mailto|tel):|[^:&/?#]*([/?#]|$))/i
const COLOR = /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl)a?\([\w\s,./%-]*\))$/i

/** Nothing in the result can end an attribute, quoted or not. */
function allowedUrl(form: RegExp, url = ''): string | undefined {
  const clean = url.replace(/\p{Cc}/gu, '').trim()
  if (!clean || !form.test(clean)) return undefined
  return clean.replace(/[ "'<>\\`]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
}

/** The URL of a picture or a video, if it is on the web. */
export function safeMediaUrl(url?: string): string | undefined {
  return allowedUrl(WEB_URL, url)
}

/** The URL of a link, if it leads to a page, an e-mail address or a phone number. */
export function safeLinkUrl(url?: string): string | undefined {
  return allowedUrl(LINK_URL, url)
}

/** The text, if it is a CSS colour and nothing more. Wix stores any text as a swatch's colour. */
export function safeColor(color = ''): string | undefined {
  return COLOR.exec(color.trim())?.[0]
}

/** JSON in which nothing can end a `<script>`. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}
