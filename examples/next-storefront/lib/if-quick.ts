const PATIENCE_MS = 2000

/**
 * The result of work that a page can do without, or nothing if it fails or is slow. Otherwise each
 * step of a request would wait out its own time limit when the store hangs.
 */
export function ifQuick<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS)
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer))
  })
}
