import type { HandcartError } from '../../errors/error'
import type { RawBody } from '../body'
import type { EventIdentity } from '../types/event'
import type { VerifyOptions } from '../verifier'
import type { MethodName, ServicePluginType } from './definitions'
import type {
  CalculateAdditionalFeesRequest,
  CalculateAdditionalFeesResponse,
} from './payloads/additional-fees'
import type { GetShippingRatesRequest, GetShippingRatesResponse } from './payloads/shipping-rates'
import type {
  GetValidationViolationsRequest,
  GetValidationViolationsResponse,
} from './payloads/validations'

export interface ServicePluginMetadata {
  /** The plugin's component type, in any letter case. */
  appExtensionType: string
  /** The app's installation on the site that asks. */
  instanceId: string
  requestId?: string
  /** The currency to answer in, as an ISO 4217 code. */
  currency?: string
  /** The shopper's languages, as BCP 47 tags. */
  languages?: string[]
  identity?: EventIdentity
}

/** A method's argument. Annotate it with `Payload` where Handcart does not type the plugin. */
export interface ServicePluginCall<Payload = unknown> {
  request: Payload
  metadata: ServicePluginMetadata
}

/** Declared as a method, so that an implementation may state a narrower request than `unknown`. */
type Method<Payload, Result> = {
  method(call: ServicePluginCall<Payload>): Result | Promise<Result>
}['method']

interface TypedPlugins {
  ECOM_SHIPPING_RATES: {
    getShippingRates: Method<GetShippingRatesRequest, GetShippingRatesResponse>
  }
  ECOM_ADDITIONAL_FEES: {
    calculateAdditionalFees: Method<CalculateAdditionalFeesRequest, CalculateAdditionalFeesResponse>
  }
  ECOM_VALIDATIONS: {
    getValidationViolations: Method<GetValidationViolationsRequest, GetValidationViolationsResponse>
  }
}

/** What `provide` takes for a plugin. */
export type ServicePluginMethods<Type extends ServicePluginType> = Type extends keyof TypedPlugins
  ? TypedPlugins[Type]
  : { [Name in MethodName<Type>]?: Method<unknown, unknown> }

export interface ServicePluginsOptions extends VerifyOptions {
  /** Your app's id. A token addressed to any other app is refused. */
  appId: string
  /**
   * Hears of every failure, declared errors included, with the call once it is verified.
   * Without it, failures that `handle` answers with 500 or 501 go to `console.error`.
   */
  onError?: (error: HandcartError, call?: ServicePluginCall) => unknown
}

/** The methods need no `this`, so they can be passed around alone. */
export interface ServicePlugins {
  /** Registers the one implementation of a plugin, and returns a function that removes it. */
  provide<Type extends ServicePluginType>(
    componentType: Type,
    methods: ServicePluginMethods<Type>,
  ): () => void
  /**
   * Verifies a call, runs the method that `url` ends in, and resolves to its result. A `Request`
   * brings its own URL. A declared error rejects with its `status`, and its answer as `details`.
   */
  process(body: RawBody, url?: string | URL): Promise<unknown>
  /** `process` as a Web handler. It never rejects. */
  handle(request: Request): Promise<Response>
}
