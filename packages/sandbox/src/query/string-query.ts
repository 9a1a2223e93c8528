import {
  type Input,
  optionalObject,
  optionalString,
  readList,
  requireObject,
  violation,
} from '../kernel/body'

function parseJson(value: unknown, path: string): unknown {
  const text = optionalString(value, path)
  try {
    return text ? JSON.parse(text) : undefined
  } catch {
    throw violation(path, 'is not valid JSON', 'FORMAT')
  }
}

/** Converts the older query, whose filter and sort (`[{"price":"desc"}]`) are JSON strings. */
export function fromStringQuery(value: unknown): Input {
  const { filter, sort, paging } = optionalObject(value, 'query') ?? {}
  return {
    paging,
    filter: parseJson(filter, 'query.filter'),
    sort: readList(parseJson(sort, 'query.sort'), 'query.sort')
      .flatMap((each) => Object.entries(requireObject(each, 'query.sort')))
      .map(([fieldName, order]) => ({ fieldName, order: String(order).toUpperCase() })),
  }
}
