import { HandcartError, usageError } from '../../errors/error'

// List options often come straight from a form or a URL, so each is read as text.

const MAX_LIST_LENGTH = 100

/** Soft hyphens and spaces without width come along unseen when text is pasted. */
const INVISIBLE = /[\u00ad\u200b\ufeff]/g

/** Blank values, as an empty form field gives, mean no condition. Accents are joined to their letters. */
export function formText(value: unknown): string | undefined {
  return [value].flat().join(' ').replace(INVISIBLE, '').normalize().trim() || undefined
}

/** A URL parameter that appears once comes as text, not as a list. */
export function formList(name: string, ...values: unknown[]): string[] | undefined {
  const given = values.flat()
  if (given.length > MAX_LIST_LENGTH || given.some((value) => value && typeof value === 'object')) {
    throw usageError(`${name} must be a list of at most ${MAX_LIST_LENGTH} texts`)
  }
  const list = [...new Set(given.flatMap((value) => formText(value) ?? []))]
  return list.length ? list : undefined
}

export function formChoices(choices: unknown): Record<string, string[]> | undefined {
  // A Map or URLSearchParams has no entries of its own, and would pass for no condition.
  if (choices && (typeof choices !== 'object' || Symbol.iterator in choices)) {
    throw usageError("choices must map options to choices, such as { Color: ['Blue'] }")
  }
  const entries = Object.entries(choices || {}).flatMap(([option, names]) => {
    const list = formList(`choices.${option}`, names)
    const name = formText(option)
    return list && name ? [[name, list]] : []
  })
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** A ticked checkbox sends `on`. */
export function formFlag(name: string, value: unknown): true | undefined {
  const text = formText(value) ?? 'false'
  if (/^(true|on|1)$/i.test(text)) return true
  if (/^(false|off|0)$/i.test(text)) return undefined
  throw usageError(`${name} must be true or false, not "${text}"`)
}

/** Takes `.5`, `20.` and `19,90` too. In `1,990` the comma could mean either thing. */
export function formAmount(name: string, value: unknown): string | undefined {
  const text = formText(value)
  if (!text) return undefined
  const amount = text
    .normalize('NFKC')
    .replace(/,(?=\d\d?$)/, '.')
    .replace(/^\.(?=\d)/, '0.')
    .replace(/\.$/, '')
  if (/^\d+(\.\d+)?$/.test(amount)) return amount
  // Shoppers type prices, so `describeError` needs the field.
  throw new HandcartError(
    'usage',
    `${name} must be a decimal amount, at least 0, such as 19.90, not "${text}"`,
    { details: { field: name } },
  )
}

/** A URL's parameters or a form's fields. */
export type FormFields = URLSearchParams | FormData

export function isFormFields(value: unknown): value is FormFields {
  return typeof (value as FormFields | undefined)?.get === 'function'
}

/** The names and values that hold text. Blank fields and files are left out. */
export function formEntries(fields: object): [name: string, value: string][] {
  const entries = isFormFields(fields) ? [...fields] : Object.entries(fields)
  return entries.flatMap(([name, values]) =>
    [values]
      .flat()
      .flatMap((value): [string, string][] =>
        typeof value === 'string' && value.trim() ? [[name, value]] : [],
      ),
  )
}

/** Equal for texts that differ only as typed ones do: in case, outer spaces and accents' form. */
export function foldText(text: string): string | undefined {
  return formText(text)?.toLowerCase()
}
