import { HTTPException } from 'hono/http-exception'
import type { ContentfulStatusCode } from 'hono/utils/http-status'

export interface FieldViolation {
  field: string
  description: string
  violatedRule?: string
  ruleName?: string
  data?: object
}

/** Thrown by a route to answer with a JSON error body. */
export class PlatformError extends HTTPException {
  readonly body: object
  /** The application error's code, if it is one. */
  readonly code: string | undefined

  constructor(status: number, message: string, body: object, code?: string) {
    super(status as ContentfulStatusCode, { message })
    this.body = body
    this.code = code
  }

  override getResponse(): Response {
    return Response.json(this.body, { status: this.status })
  }
}

export function applicationError(
  status: number,
  code: string,
  description: string,
  data?: object,
): PlatformError {
  const details = { applicationError: { code, description, data } }
  return new PlatformError(status, description, { message: description, details }, code)
}

export function validationError(fieldViolations: FieldViolation[]): PlatformError {
  const message = fieldViolations.map((each) => `${each.field} ${each.description}`).join('; ')
  const details = { validationError: { fieldViolations } }
  return new PlatformError(400, message, { message, details })
}

/** An error with empty `details`, as Wix's gateway sends. */
export function plainError(status: number, message: string): PlatformError {
  return new PlatformError(status, message, { message, details: {} })
}

export function forbidden(description = 'The caller may not use this method.'): PlatformError {
  return applicationError(403, 'PERMISSION_DENIED', description)
}

/** For anything Wix has and the sandbox lacks, so that it never passes for success. */
export function notModelled(what: string): PlatformError {
  return applicationError(501, 'NOT_MODELLED', `The sandbox does not model ${what}.`)
}
