/** Zero-width characters, which come along when text is copied from a page or a message. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g

/** An e-mail address as typed or pasted. Wix refuses one that is still malformed. */
export function cleanEmail(email: string): string {
  return typeof email === 'string' ? email.replace(INVISIBLE, '').trim() : email
}

/** A one-time code as typed or pasted: `123 456`, `123-456`, or in full-width digits. */
export function cleanCode(code: string): string {
  if (typeof code !== 'string') return code
  const text = code.replace(INVISIBLE, '').trim()
  const digits = text.normalize('NFKC').replace(/[\s-]/g, '')
  return /^\d+$/.test(digits) ? digits : text
}
