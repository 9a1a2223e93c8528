/** How long the checks wait, in milliseconds. */
export const PATIENCE = {
  betweenReads: 250,
  /** As long as the catalog manager waits before it takes a write without an answer for lost. */
  assumedLag: 15_000,
  /** For a read to show a write. */
  lag: 60_000,
  /** For Wix to import a picture, which it may never do. */
  picture: 20_000,
  /** For something to turn up whose creation got no answer, or to become free to delete. */
  cleanup: 20_000,
}
