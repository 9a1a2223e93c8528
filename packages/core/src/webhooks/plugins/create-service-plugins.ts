import { type HandcartError, usageError } from '../../errors/error'
import { cleanText, refuseUnknown } from '../../values/arguments'
import type { RawBody } from '../body'
import { answerFor, requirePost, toHandcartError } from '../failures'
import { checkHook, createFaultLog, notify } from '../hooks'
import { malformed, readLayer, readOptionalLayer } from '../layers'
import { createVerifier, VERIFY_OPTIONS } from '../verifier'
import { createImplementations } from './implementations'
import type { ServicePluginCall, ServicePlugins, ServicePluginsOptions } from './types'

function decodeCall(claim: unknown): ServicePluginCall {
  const data = readLayer(claim, 'data claim')
  const metadata = readLayer(data.metadata, 'metadata')
  if (typeof metadata.appExtensionType !== 'string') throw malformed('appExtensionType is missing')
  const request = readOptionalLayer(data.request, 'request') ?? {}
  return { request, metadata } as unknown as ServicePluginCall
}

function pathOf(body: RawBody, url: string | URL | undefined): string {
  const target = url ?? (body as Request).url
  if (!target) throw usageError("process needs the request's URL, which names the method")
  return String(target).split(/[?#]/, 1)[0] ?? ''
}

/**
 * Answers Wix's calls to your service plugins. Throws at once if the key is unusable.
 *
 * @example
 * const plugins = createServicePlugins({ publicKey, appId })
 * plugins.provide('ECOM_SHIPPING_RATES', { getShippingRates: () => ({ shippingRates: [] }) })
 * export const POST = plugins.handle
 */
export function createServicePlugins(options: ServicePluginsOptions): ServicePlugins {
  const appId = cleanText(options?.appId, 'appId')
  refuseUnknown(options, { ...VERIFY_OPTIONS, appId: true, onError: true })
  const verifyToken = createVerifier(options, {
    issuer: 'wix.com',
    audience: appId,
    requiredClaims: ['exp'],
    // `exp` limits the age. This makes jose require `iat`, and refuse one in the future.
    maxTokenAge: Number.MAX_SAFE_INTEGER,
  })
  const { onError } = options
  checkHook(onError, 'onError')
  const logFault = createFaultLog()
  const implementations = createImplementations()

  function answerFailure(error: HandcartError): Response {
    const declared = error.details?.applicationError
    return declared ? Response.json(error.details, { status: error.status }) : answerFor(error)
  }

  return {
    provide: implementations.add,

    async process(body, url) {
      let call: ServicePluginCall | undefined
      try {
        call = decodeCall((await verifyToken(body)).data)
        return await implementations.run(call, pathOf(body, url))
      } catch (thrown) {
        const error = toHandcartError(thrown)
        await notify(onError, error, call)
        throw error
      }
    },

    async handle(request) {
      let call: ServicePluginCall | undefined
      const refuse = async (thrown: unknown): Promise<Response> => {
        const error = toHandcartError(thrown)
        await notify(onError ?? logFault, error, call)
        return answerFailure(error)
      }
      try {
        requirePost(request)
        call = decodeCall((await verifyToken(request)).data)
        return Response.json(await implementations.run(call, pathOf(request, request.url)))
      } catch (thrown) {
        // A declared error's data can fail to serialise too.
        return refuse(thrown).catch(refuse)
      }
    },
  }
}
