import { fileURLToPath } from 'node:url'
import { buildReference, type Internals } from './docs/reference'

const intentionallyNotExported: Internals = {
  core: [
    // How modules and strategies meet the client, which must stay free to change.
    'Authorize',
    'Connection',
    'ModuleContext',
    // What public types are computed from.
    'Digest',
    'FieldOf',
    'Method',
    'MethodName',
    'Plugins',
    'SERVICE_PREFIXES',
    'TypedPlugins',
    // Nested parts, which users can name by indexing the public type that holds them.
    'AddressUpdate',
    'Adjustment',
    'CatalogChange',
    'ChangedFields',
    'ChargeAmounts',
    'Checkbox',
    'CommitSettings',
    'CookieAttributes',
    'Cost',
    'Dated',
    'Edit',
    'FeeRefund',
    'Field',
    'Fill',
    'FulfillmentIds',
    'LineBeforeChange',
    'PaymentAmounts',
    'PaymentRequestAction',
    'Policy',
    'RefundAmounts',
    'Results',
    'ShippingRefund',
    'ShippoService',
    'Taxed',
  ],
  react: [],
  // Nested parts of its orders, drafts and checkout details.
  sandbox: [
    'Address',
    'CatalogReference',
    'CategoryDraft',
    'ChoiceDraft',
    'OrderPrice',
    'VariantValues',
  ],
}

const root = fileURLToPath(new URL('..', import.meta.url))
if (!(await buildReference(root, intentionallyNotExported))) {
  console.error('Fix the warnings above. A type that stays internal goes in scripts/docs.ts.')
  process.exitCode = 1
}
