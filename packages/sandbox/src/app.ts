import { Hono } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { notModelled, plainError } from './kernel/errors'

/** Joins the parts' routes, and answers for whatever none of them does. */
export function createApp(parts: Hono[]): Hono {
  const app = new Hono()
  for (const part of parts) app.route('/', part)
  app.notFound((c) => notModelled(`${c.req.method} ${c.req.path}`).getResponse())
  app.onError((error) =>
    error instanceof HTTPException
      ? error.getResponse()
      : plainError(500, `The sandbox itself failed: ${error.stack}`).getResponse(),
  )
  return app
}
