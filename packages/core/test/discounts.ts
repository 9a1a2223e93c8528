import { apiKeyStrategy, createClient } from '../src/index'
import { discountRules } from '../src/merchant/index'
import { STORES_APP_ID } from '../src/stores/app-id'

/** Starts an automatic discount on these products, or on the whole store. */
export function addDiscountRule(sandbox, name, effect, catalogItemIds?) {
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
  const catalogItemFilter = { catalogAppId: STORES_APP_ID, catalogItemIds }
  const scopes = [{ id: 'scope', type: 'CATALOG_ITEM', catalogItemFilter }]
  const values = [{ ...effect, targetType: 'SPECIFIC_ITEMS', specificItemsInfo: { scopes } }]
  return createClient({ auth, fetch: sandbox.fetch })
    .use(discountRules)
    .createDiscountRule({ name, active: true, discounts: { values } })
}

export const percent = (percentage) => ({ discountType: 'PERCENTAGE', percentage })
