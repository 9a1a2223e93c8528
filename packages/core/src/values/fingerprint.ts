/**
 * Sixteen hex digits that stand for a text: two 32-bit FNV-style hashes, as Web Crypto's digests
 * are asynchronous. Products' tags store the result, so it must never change.
 */
export function fingerprint(text: string): string {
  return [0x01000193, 0x5bd1e995]
    .map((prime) => {
      let hash = 0x811c9dc5
      for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), prime)
      return (hash >>> 0).toString(16).padStart(8, '0')
    })
    .join('')
}
