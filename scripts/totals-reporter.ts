import type { Reporter, TestModule, TestSuite } from 'vitest/node'

/** Ends the name of a suite that was skipped, so that the closing lines can tell. */
export const NEEDS_CHROMIUM = '(needs Chromium)'

/** A file that does not load and a hook that throws fail the run, though no test of theirs does. */
function brokenSuites(module: TestModule): (TestModule | TestSuite)[] {
  return [module, ...module.children.allSuites()].filter((suite) => suite.errors().length)
}

/** Ends a run with a line without colours, such as `12 passed, 0 failed`, and says what it lacked. */
export const totalsReporter: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()])
    const count = (...states: string[]): number =>
      tests.filter((test) => states.includes(test.result().state)).length
    const failed = count('failed') + modules.flatMap(brokenSuites).length + unhandledErrors.length
    const skipped = count('skipped', 'pending')
    console.log(
      `${count('passed')} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`,
    )
    if (tests.some((test) => test.fullName.includes(NEEDS_CHROMIUM))) {
      console.log('The browser tests were skipped: install Chromium, or set CHROMIUM_PATH.')
    }
  },
}
