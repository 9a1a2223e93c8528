#!/usr/bin/env node
import { runCommand } from './command'

// With no handler of ours, Ctrl-C and SIGTERM end the process, and there is nothing to save.
runCommand(process.argv.slice(2), console.log).catch((error: Error) => {
  console.error(`handcart-sandbox: ${error.message}`)
  process.exitCode = 1
})
