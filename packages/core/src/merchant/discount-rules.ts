import type { Module } from '../http/module'
import { cursorQuery } from '../query/methods'
import type { CursorQuery, PagingMetadata, QueryBuilder } from '../query/types'
import type { DiscountRule } from '../webhooks/types/discounts'
import type { Revision } from './types/bulk'

export type DiscountRuleInput = Pick<
  DiscountRule,
  'name' | 'active' | 'activeTimeInfo' | 'trigger' | 'discounts' | 'tags'
>

export interface DiscountRuleFilterFields {
  id: string
  name: string
  active: boolean
  'activeTimeInfo.start': string | Date
  'activeTimeInfo.end': string | Date
  createdDate: string | Date
  updatedDate: string | Date
}

export interface QueryDiscountRulesResponse {
  discountRules?: DiscountRule[]
  pagingMetadata?: PagingMetadata
}

export interface DiscountRulesMethods {
  /** Needs a name and one value in `discounts`. */
  createDiscountRule(discountRule: DiscountRuleInput): Promise<DiscountRule>
  getDiscountRule(id: string): Promise<DiscountRule>
  updateDiscountRule(id: string, discountRule: Revision<DiscountRuleInput>): Promise<DiscountRule>
  deleteDiscountRule(id: string): Promise<void>
  /** Starts a query. */
  queryDiscountRules(): QueryBuilder<
    DiscountRule,
    DiscountRuleFilterFields,
    keyof DiscountRuleFilterFields
  >
  /** Sends `query` as it is. */
  queryDiscountRules(query: CursorQuery): Promise<QueryDiscountRulesResponse>
}

const RULES = '/ecom/v1/discount-rules'

export const discountRules: Module<DiscountRulesMethods> = ({ service, signal }) => {
  const ecom = service<{ discountRule: DiscountRule }>('ecom')
  const unwrap = 'discountRule'
  return {
    createDiscountRule: (discountRule) => ecom.post(RULES, { body: { discountRule }, unwrap }),
    getDiscountRule: (id) => ecom.get(`${RULES}/{id}`, { params: { id }, unwrap }),
    updateDiscountRule: (id, rule) =>
      ecom.patch(`${RULES}/{id}`, {
        params: { id },
        body: { discountRule: { ...rule, id } },
        unwrap,
      }),
    deleteDiscountRule: (id) => ecom.delete(`${RULES}/{id}`, { params: { id }, unwrap: null }),
    queryDiscountRules: cursorQuery((query) => ecom.read(`${RULES}/query`, { body: { query } }), {
      list: 'discountRules',
      signal,
    }),
  }
}
