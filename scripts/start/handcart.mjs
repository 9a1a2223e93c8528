/**
 * Runs the clone's own `handcart` command in this process.
 * @param {string[]} args
 */
export async function handcart(args) {
  const command = new URL('../../packages/cli/dist/cli.js', import.meta.url)
  process.argv.splice(2, Infinity, ...args)
  await import(command.href)
}
