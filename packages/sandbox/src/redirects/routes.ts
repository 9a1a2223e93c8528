import { Hono } from 'hono'
import type { Commerce } from '../commerce'
import type { IdentityFlows } from '../identity'
import {
  type Input,
  optionalObject,
  optionalString,
  readInput,
  requireObject,
  requireString,
  violation,
} from '../kernel/body'
import type { Caller, Context } from '../kernel/context'
import { plainError } from '../kernel/errors'
import { readLocale } from '../kernel/locale'
import { checkClientId, readAuthRequest } from './auth-request'
import { type Callbacks, readCallbacks, refusedCallbackRoutes } from './callbacks'
import { createPlaceholders } from './placeholder'

const PATHS = ['/_api/redirects-api/v1/redirect-session', '/headless/v1/redirect-session']

interface SessionRequest {
  caller: Caller
  callbacks: Callbacks
  origin?: string
  language: string
}

/** Checks one intent's fields, and gives the URL of its hosted page. */
type Intent = (fields: Input, request: SessionRequest, name: string) => string

function readExtraParameters(input: Input): [string, string][] {
  const field = 'preferences.additionalQueryParameters'
  const preferences = optionalObject(input.preferences, 'preferences')
  const extra = optionalObject(preferences?.additionalQueryParameters, field) ?? {}
  return Object.entries(extra).map(([name, value]) => [
    name,
    optionalString(value, `${field}.${name}`) ?? '',
  ])
}

function sessionView(hostedUrl: string, extra: [string, string][]): object {
  const url = new URL(hostedUrl)
  for (const [name, value] of extra) url.searchParams.append(name, value)
  const urlDetails = {
    endpoint: url.origin + url.pathname,
    searchParams: Object.fromEntries([...url.searchParams].reverse()),
  }
  return { id: crypto.randomUUID(), fullUrl: url.href, urlDetails }
}

function visitorIdOf({ caller }: SessionRequest): string | undefined {
  return caller.kind === 'visitor' ? caller.id : undefined
}

export function redirectRoutes(
  context: Context,
  flows: IdentityFlows & Pick<Commerce, 'startCheckout'>,
): Hono {
  const placeholders = createPlaceholders(context)

  const placeholder =
    (title: string, ...required: string[]): Intent =>
    (fields, { callbacks }, name) => {
      const details = required.map((key): [string, string] => [
        key,
        requireString(fields[key], `${name}.${key}`),
      ])
      return placeholders.open({ title, details, returnUrl: callbacks.postFlowUrl })
    }

  const intents: Record<string, Intent> = {
    ecomCheckout: (fields, { caller, callbacks, language }) => {
      const checkoutId = requireString(fields.checkoutId, 'ecomCheckout.checkoutId')
      return flows.startCheckout({ checkoutId, caller, callbacks, language })
    },
    auth: (fields, request) => {
      const oauth = { ...readAuthRequest(context.settings, fields), origin: request.origin }
      return flows.startLogin({ oauth, visitorId: visitorIdOf(request) })
    },
    login: (_, { callbacks }) => flows.startLogin({ returnUrl: callbacks.postFlowUrl }),
    logout: (fields, { callbacks }) => {
      checkClientId(fields.clientId, 'logout.clientId')
      return flows.startLogout(callbacks.postFlowUrl)
    },
    bookingsCheckout: (fields, request, name) => {
      requireObject(fields.slotAvailability, `${name}.slotAvailability`)
      return placeholder('Booking checkout')(fields, request, name)
    },
    bookingsBook: placeholder('Book a service'),
    eventsCheckout: placeholder('Event checkout', 'reservationId', 'eventSlug'),
    paidPlansCheckout: placeholder('Plan checkout', 'planId'),
    ecomOrderPaymentRequest: placeholder('Order payment', 'paymentRequestId'),
    storesProduct: placeholder('Product page', 'productSlug'),
  }

  const pages = new Hono().route('/', placeholders.routes).route('/', refusedCallbackRoutes())
  return pages.on('POST', PATHS, async (c) => {
    const caller = context.authenticate(c)
    const input = await readInput(c)
    if (!context.settings.published) throw plainError(500, 'No Public URL Found')
    const [chosen, ...others] = Object.entries(intents).filter(([name]) => input[name] != null)
    if (!chosen || others.length > 0) {
      const wanted = `must be exactly one of ${Object.keys(intents).join(', ')}`
      throw violation('intent', wanted, chosen ? 'ONE_OF_ALIGNMENT' : 'REQUIRED_ONE_OF_FIELD')
    }
    const [name, intent] = chosen
    const extra = readExtraParameters(input)
    const origin = c.req.header('origin') ?? optionalString(input.origin, 'origin')
    const { language } = readLocale(c, context.settings.currency)
    const request = { caller, callbacks: readCallbacks(context, input), origin, language }
    const url = intent(requireObject(input[name], name), request, name)
    return c.json({ redirectSession: sessionView(url, extra) })
  })
}
