/** A short, stable name for a long random text, such as a token, which cannot be got back from it. */
export function fingerprint(text: string): string {
  // 64-bit FNV-1a. Web Crypto's digests are asynchronous, and missing on some pages.
  let hash = 0xcbf29ce484222325n
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n)
  }
  return hash.toString(36)
}
