/** What is wrong at one place in a file. Rows count from 1, as a spreadsheet shows them. */
export interface Problem {
  row: number
  column?: string
  message: string
}

/** A mistake in the arguments or the file. It is found before anything is written. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message)
  }
}

export function describeProblem({ row, column, message }: Problem): string {
  return `Row ${row}${column ? `, column ${column}` : ''}: ${message}`
}
