/** The one stylesheet of every hosted page. */
export const styles = `
:root { color-scheme: light; --ink: #1f2523; --muted: #59625e; --line: #dcdfd9; --accent: #1f5c4a; }
* { box-sizing: border-box; }
body { margin: 0; background: #f6f5f1; color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
.banner { padding: .55rem 1rem; background: #ffe9a8; color: #453500; font-size: .875rem; text-align: center; }
.banner a { color: inherit; font-weight: 700; }
main { max-width: 28rem; margin: 0 auto; padding: clamp(1.5rem, 6vh, 3.5rem) 1rem 3rem; }
main.wide { max-width: 56rem; }
h1 { margin: 0 0 1rem; font-size: 1.625rem; line-height: 1.2; letter-spacing: -.01em; }
h2 { margin: 0 0 .75rem; font-size: 1.0625rem; }
p { margin: 0 0 1rem; overflow-wrap: anywhere; }
a { color: var(--accent); }
code { font: .875em ui-monospace, monospace; overflow-wrap: anywhere; }
.muted code { white-space: nowrap; }
code.large { font-size: 1.75rem; font-weight: 700; letter-spacing: .15em; }
.card { margin-bottom: 1rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: .75rem; background: #fff; }
.card > :last-child { margin-bottom: 0; }
.columns { display: grid; gap: 0 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); align-items: start; }
.row { display: flex; flex-wrap: wrap; gap: .25rem 1rem; justify-content: space-between; }
.muted { color: var(--muted); font-size: .875rem; }
.error, .notice { padding: .65rem .9rem; border-radius: .5rem; }
.error { background: #fdeceb; color: #8f1d14; }
.notice { background: #e6f2ec; color: #17473a; }
label { display: block; margin-bottom: 1rem; font-size: .9375rem; font-weight: 600; }
input:not([type=radio], [type=checkbox]), select, textarea { display: block; width: 100%; margin-top: .25rem; padding: .6rem .7rem; border: 1px solid #858d89; border-radius: .5rem; background: #fff; color: inherit; font: 400 1rem/1.5 system-ui, sans-serif; }
button, .button { display: block; width: 100%; margin-bottom: .75rem; padding: .65rem 1rem; border: 1px solid var(--accent); border-radius: .5rem; background: var(--accent); color: #fff; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer; }
.secondary { border-color: #858d89; background: #fff; color: var(--ink); }
button:hover, .button:hover { filter: brightness(.94); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
.amount { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.totals { margin-bottom: 1rem; border-top: 1px solid var(--line); }
.totals th { font-weight: 400; overflow-wrap: anywhere; }
.totals tr:last-child > * { padding-bottom: 0; border: 0; font-size: 1.125rem; font-weight: 700; }
dl { margin: 0 0 1rem; }
.facts { display: grid; gap: .6rem 1rem; grid-template-columns: auto auto; }
article form button { margin-bottom: 0; }
dt { color: var(--muted); font-size: .8125rem; }
dd { margin: 0 0 .6rem; overflow-wrap: anywhere; }
dd:last-child { margin-bottom: 0; }
`
