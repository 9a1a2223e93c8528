/** A page or a worker in a real browser. A DOM emulator runs in Node, and does not count. */
export function isInBrowser(): boolean {
  return !globalThis.process?.versions?.node && 'location' in globalThis && 'origin' in globalThis
}
