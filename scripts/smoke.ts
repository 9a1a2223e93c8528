import { runCommand } from './smoke/command'

const interruption = new AbortController()
// The run goes on to delete its cart, so these signals must not end the process.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort())

process.exitCode = await runCommand(process.argv.slice(2), {
  print: console.log,
  printError: console.error,
  signal: interruption.signal,
})
