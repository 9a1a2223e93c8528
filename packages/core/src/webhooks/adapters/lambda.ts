import { rawBodyNeeded } from '../body'
import { checkHandler, toRequest, type WebHandler } from './request'

/** The parts of an event from a function URL, API Gateway or a load balancer that the adapter reads. */
export interface LambdaRequest {
  /** As it is or in base64. */
  body?: string | null
  httpMethod?: string
  path?: string
  rawPath?: string
  requestContext?: object & { http?: { method?: string } }
}

export interface LambdaResponse {
  statusCode: number
  headers: Record<string, string>
  body: string
}

/** Serves `webhooks.handle` or `plugins.handle` from AWS Lambda, in payload format 1.0 or 2.0. */
export function toLambdaHandler(
  handle: WebHandler,
): (event: LambdaRequest) => Promise<LambdaResponse> {
  checkHandler(handle)
  return async ({ body = null, httpMethod, path = '/', rawPath, requestContext }) => {
    // A mapping template can parse the body. Thrown, so that it shows in the function's log.
    if (body !== null && typeof body !== 'string') throw rawBodyNeeded()
    const method = requestContext?.http?.method ?? httpMethod ?? 'POST'
    const answer = await handle(toRequest(method, rawPath ?? path, body))
    const headers = Object.fromEntries(answer.headers)
    return { statusCode: answer.status, headers, body: await answer.text() }
  }
}
