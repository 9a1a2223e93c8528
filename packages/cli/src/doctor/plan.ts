import * as assumed from './cart-assumptions'
import * as cart from './cart-checks'
import * as catalog from './catalog-checks'
import { corsAllowsLocale } from './cors-check'
import * as filters from './filter-checks'
import * as locale from './locale-checks'
import * as session from './session-checks'
import type { Visit } from './visit'

export interface Section<Subject> {
  title: string
  /** By name, in the order in which they run. */
  checks: Record<string, (subject: Subject) => Promise<string>>
  /** Runs after an interruption too. */
  always?: boolean
}

export const PLAN: Section<Visit>[] = [
  {
    title: 'Steps',
    checks: {
      'Visitor token': session.visitorToken,
      'Token renewal': session.tokenRenewal,
      'Catalog version': catalog.catalogVersion,
      Products: catalog.productList,
      'Cart add': cart.cartAdd,
      'Checkout URL': cart.checkoutUrl,
      'Return from checkout': cart.checkoutReturn,
      'Cart removal': cart.cartRemoval,
      'Login URL': session.loginUrl,
    },
  },
  {
    title: 'Assumptions',
    checks: {
      'One host, no telemetry header': catalog.oneHostWithoutTelemetry,
      'POSTed queries': catalog.postedQueries,
      'Escaped paths': catalog.escapedPaths,
      'No repeated path parameters': catalog.pathParametersOnce,
      'The collections prefix': catalog.collectionsPrefix,
      'A filter on every categories query': catalog.categoriesFilter,
      '`not` keeps earlier conditions': catalog.notKeepsConditions,
      'V3 counts products': filters.productCount,
      'V3 gives facets': filters.facets,
      'V3 filters by stock': filters.inStockFilter,
      'V3 filters by choices': filters.choicesFilter,
      'A field mask in a V1 cart update': cart.cartV1FieldMask,
      "A V2 cart's id works as checkoutId": cart.cartIdIsCheckoutId,
      'A missing V2 cart answers 404': cart.missingCartIs404,
      'A dead refresh token gets a 4xx': session.deadTokenIsRefused,
      'The second-factor route exists': session.secondFactorRoute,
      'The resend route exists': session.resendRoute,
      'The login callback route exists': session.loginCallbackRoute,
      'A language header translates': locale.languageHeader,
      'A currency header converts': locale.currencyHeader,
      'V3 price bounds follow a currency': locale.priceBoundsInCurrency,
      'CORS allows the locale headers': corsAllowsLocale,
      'Lines are edited by cart id': assumed.lineEditsById,
      'A write raises the revision by one': assumed.revisionRisesByOne,
      'A cart follows the language': locale.cartLanguage,
      'A cart follows the currency': locale.cartCurrency,
      'Shoppers may list delivery methods': assumed.deliveryMethodsAreListed,
      // Last, as it may leave the visitor with another current cart.
      'createCart spares the current cart': assumed.createCartIsSeparate,
    },
  },
  { title: 'Cleanup', checks: { 'Cart deleted': cart.cartDeletion }, always: true },
]
