/** Unpadded URL-safe base64 (RFC 4648 section 5) of text whose characters are single bytes. */
export function toBase64Url(bytes: string): string {
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}
