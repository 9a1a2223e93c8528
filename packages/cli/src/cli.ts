#!/usr/bin/env node
import { run } from './program'

const interruption = new AbortController()
// A command may have to clean up, so the first signal only asks it to stop.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort())
// A reader such as `head` may stop early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

const { stdin, stdout, stderr, env } = process
process.exitCode = await run(process.argv.slice(2), {
  stdin,
  stdout,
  stderr,
  env,
  signal: interruption.signal,
})
