/** One character per byte, or `undefined` when the text is not base64. */
export function decodeBase64(text: string): string | undefined {
  try {
    return atob(text)
  } catch {
    return undefined
  }
}
