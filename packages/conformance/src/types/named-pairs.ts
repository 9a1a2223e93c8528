import type ts from 'typescript'
import { type Comparer, valuesOf } from './compare'
import type { Declarations } from './program'

/** Types that no method or event leads to, each with its official counterpart. */
const pairs = {
  'ecom.InvoiceStatus': 'orders.InvoiceStatus',
  'identity.FactorStatus': 'authentication.FactorStatus',
  'identity.MfaReason': 'authentication.MfaReason',
  'identity.SubjectType': 'oauth.SubjectType',
  'identity.TenantType': 'authentication.TenantType',
  'redirects.MembersAccountSection': 'redirects.MembersAccountSection',
  'redirects.RedirectCallbackType': 'redirects.CallbackType',
  'redirects.RedirectStatus': 'redirects.AttachPagesResponseStatus',
  'webhooks.CalculationBehavior': 'draftOrders.CalculationBehavior',
  'webhooks.FulfillmentStatusWithCanceled': 'orderFulfillments.FulfillmentStatus',
  'webhooks.ManualCalculationReason': 'checkout.ManualCalculationReason',
  'webhooks.OrderSource': 'tips.Source',
  'webhooks.SiteStatus': 'catalogVersioning.State',
  'webhooks.TipType': 'tips.TipType',
  'webhooks.EventIdentity': 'orders.IdentificationData',
  'webhooks.GetShippingRatesRequest': 'shippingRates.GetShippingRatesRequest',
  'webhooks.GetShippingRatesResponse': 'shippingRates.GetShippingRatesResponse',
  'webhooks.CalculateAdditionalFeesRequest': 'additionalFees.CalculateAdditionalFeesRequest',
  'webhooks.CalculateAdditionalFeesResponse': 'additionalFees.CalculateAdditionalFeesResponse',
  'webhooks.GetValidationViolationsRequest': 'validations.GetValidationViolationsRequest',
  'webhooks.GetValidationViolationsResponse': 'validations.GetValidationViolationsResponse',
}

const builders = {
  'stores.ProductsQueryBuilder': 'products.ProductsQueryBuilder',
  'stores.CollectionsQueryBuilder': 'collections.CollectionsQueryBuilder',
  'stores.ProductsV3QueryBuilder': 'productsV3.ProductsQueryBuilder',
  'stores.CategoriesQueryBuilder': 'categories.CategoriesQueryBuilder',
  'stores.VariantsQueryBuilder': 'readOnlyVariantsV3.VariantsQueryBuilder',
}

function lookUp(declarations: Declarations, table: Record<string, string>) {
  const namespaces = [...declarations.official('plugins'), ...declarations.official('sdk')]
  function declaredType(
    path: string,
    exports: (name: string) => Map<string, ts.Symbol>[],
  ): ts.Type {
    const [namespace, name] = path.split('.')
    const symbol = exports(namespace)
      .find((each) => each.has(name))
      ?.get(name)
    if (!symbol) throw new Error(`There is no type ${path}`)
    return declarations.checker.getDeclaredTypeOfSymbol(symbol)
  }
  return Object.entries(table).map(([label, counterpart]) => ({
    label,
    ours: declaredType(label, (entry) => [declarations.ours(entry)]),
    official: declaredType(counterpart, (wanted) =>
      namespaces.flatMap(([name, exports]) => (name === wanted ? [exports] : [])),
    ),
  }))
}

export function compareNamedPairs(declarations: Declarations, { compare }: Comparer): void {
  for (const { ours, official, label } of lookUp(declarations, pairs))
    compare(ours, official, label)
}

/** The fields that our builders offer for filtering or sorting, and the official ones do not. */
export function inventedQueryFields(declarations: Declarations): string[] {
  const { checker, fieldOf, typeOf } = declarations

  function fieldsFor(builder: ts.Type, steps: string[]): string[] {
    return steps.flatMap((step) => {
      const [signature] = fieldOf(builder, step)?.getCallSignatures() ?? []
      if (!signature) return []
      const argument = typeOf(signature.parameters[0])
      const names = checker.isArrayType(argument) ? argument.getNumberIndexType() : argument
      return valuesOf(names as ts.Type).map((name) => name.replace(/(^|\.)_/, '$1'))
    })
  }

  return lookUp(declarations, builders).flatMap(({ ours, official, label }) =>
    [
      [
        fieldsFor(ours, ['exists']),
        fieldsFor(official, ['eq', 'hasSome', 'exists', 'gt']),
        'filter',
      ],
      [fieldsFor(ours, ['ascending']), fieldsFor(official, ['ascending']), 'sort'],
    ].flatMap(([own, theirs, use]) => {
      if (own.length === 0) throw new Error(`${label} has no fields to ${use} by`)
      const invented = [...own].filter((name) => !theirs.includes(name))
      return invented.map((name) => `${label}: cannot ${use} by ${name}`)
    }),
  )
}
