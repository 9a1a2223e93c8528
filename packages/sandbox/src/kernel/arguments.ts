import { isObject } from './body'

/** What a value must be, in words that follow "must be", and the test for it. */
export type Rule = readonly [wanted: string, test: (value: unknown) => boolean]

export const flag: Rule = ['true or false', (value) => typeof value === 'boolean']
export const text: Rule = ['a string', (value) => typeof value === 'string']

export function wholeNumber(min: number, max = Number.POSITIVE_INFINITY): Rule {
  const range = Number.isFinite(max) ? `from ${min} to ${max}` : `of ${min} or more`
  return [
    `a whole number ${range}`,
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
  ]
}

/** Checks the options given to one of the sandbox's own functions. `undefined` passes any rule. */
export function checkArguments(owner: string, given: unknown, rules: Record<string, Rule>): void {
  if (!isObject(given)) throw new TypeError(`${owner} takes an object`)
  for (const [name, value] of Object.entries(given)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined
    if (!rule) {
      const known = Object.keys(rules).join(', ')
      throw new TypeError(`${owner} has no option "${name}". It takes: ${known}`)
    }
    const [wanted, test] = rule
    if (value !== undefined && !test(value)) {
      throw new TypeError(`${owner}: ${name} must be ${wanted}`)
    }
  }
}
