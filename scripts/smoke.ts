// `pnpm smoke` is `handcart doctor`, run from the source.
const given = process.argv.splice(2)
// pnpm passes on the separator that npm needs.
process.argv.push('doctor', ...(given[0] === '--' ? given.slice(1) : given))
await import(new URL('../packages/cli/src/cli.ts', import.meta.url).href)

export {}
