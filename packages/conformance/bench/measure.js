export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1]
}

/**
 * The median milliseconds of each contender. They take turns within a round, so that a busy moment
 * on the machine costs them all alike. `prepare` gives the work to time, and is not timed itself.
 */
export async function race(contenders, rounds) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
  const warmUp = Math.ceil(rounds / 5)
  for (let round = -warmUp; round < rounds; round++) {
    const order = Object.entries(contenders)
    for (const [name, prepare] of round % 2 ? order.reverse() : order) {
      const work = await prepare()
      const started = performance.now()
      await work()
      if (round >= 0) times[name].push(performance.now() - started)
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]))
}

/**
 * One line of the report. The target bounds ours divided by `base`, which defaults to the official.
 * `beside` has further figures, by name.
 */
export function row(
  measure,
  { official, ours, beside = {}, unit, base = official, atMost, atLeast },
) {
  const show = (value) => `${Number(value.toPrecision(3))} ${unit}`
  const ratio = ours / base
  const target = atMost ?? atLeast
  const met = atMost ? ratio <= atMost : ratio >= atLeast
  return {
    measure,
    official: show(official),
    ours: show(ours),
    beside: Object.entries(beside)
      .map(([name, value]) => `${name}: ${show(value)}`)
      .join(', '),
    ratio: Number(ratio.toPrecision(3)),
    target: target ? `${atMost ? '≤' : '≥'} ${Number(target.toPrecision(3))}` : '',
    met: target ? (met ? 'yes' : 'NO') : '',
  }
}

export function check(condition, problem) {
  if (!condition) throw new Error(`The benchmark is invalid: ${problem}`)
}
