/** What happened in a run, a line for each event, to read when an invariant fails. */
export function trace({ plan, log, struck, ended = [], shoppers }) {
  const products = shoppers.flatMap((shopper) => shopper.products)
  const contents = (carts) =>
    carts.map(({ id, ownerId, lines, couponCode, note }) => {
      const held = lines.map((line) => `#${products.indexOf(line.productId)}×${line.quantity}`)
      const owner = shoppers.some(({ memberId }) => memberId === ownerId) ? 'member' : 'guest'
      return `[${owner} ${id.slice(0, 4)}: ${[...held, couponCode, note].filter(Boolean)}]`
    })
  const request = ({ store, method, url }) => `${store.name}: ${method} ${url.split('/').pop()}`
  const events = [
    ...log.map((entry) => [
      entry.at,
      `  ${entry.store ? request(entry) : 'elsewhere'} ${contents(entry.after)}`,
    ]),
    ...struck.map((entry) => [entry.at, `  ${request(entry)} meets ${entry.fault}`]),
    ...ended.flatMap(({ store, name, product, amount, error, reloaded, startedAt, endedAt }) => {
      const step = `${store.name}: ${name} #${products.indexOf(product)} ${amount}`
      const outcome = error
        ? `fails with ${error.code ?? error.kind}`
        : reloaded
          ? 'outlives its page'
          : 'resolves'
      return [
        [startedAt, step],
        [endedAt, `${step} ${outcome}`],
      ]
    }),
  ]
  const lines = events.sort(([a], [b]) => a - b).map(([, text]) => text)
  return [
    `${plan.setup}, merges: ${plan.merges}, refused adds: ${plan.refusedAdds}`,
    ...lines,
  ].join('\n')
}
