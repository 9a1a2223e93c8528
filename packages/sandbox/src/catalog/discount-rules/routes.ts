import type { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  optionalObject,
  optionalString,
  readList,
  readStrings,
  required,
  requireEnum,
  requireNumber,
  requireObject,
  violation,
} from '../../kernel/body'
import { applicationError, notModelled } from '../../kernel/errors'
import { sortable } from '../../query/schema'
import { endpointsOf } from '../access'
import { readAll } from '../input'
import type { Entity } from '../model'
import type { CatalogState } from '../state'
import { STORES_APP_ID } from '../store-types'
import { entityFields, entityView } from '../v3/entity'
import { optionalDecimal, optionalName, readEach } from '../v3/input'
import type { Kind } from '../v3/shared/kind'
import { entityRoutes } from '../v3/shared/routes'
import { type DiscountRule, type RuleEffect, type Scope, statusOf } from './model'

function readScope(scope: Input, path: string): Scope {
  const type = requireEnum(scope.type, `${path}.type`, ['CATALOG_ITEM', 'CUSTOM_FILTER'])
  const key = type === 'CATALOG_ITEM' ? 'catalogItemFilter' : 'customFilter'
  const filter = requireObject(scope[key], `${path}.${key}`)
  if ((filter.catalogAppId ?? filter.appId) !== STORES_APP_ID)
    throw notModelled('discounts for other catalogs than Stores')
  if (type === 'CUSTOM_FILTER') {
    const params = requireObject(filter.params, `${path}.${key}.params`)
    return {
      collectionIds: readStrings(params.collectionIds, `${path}.${key}.params.collectionIds`, {
        min: 1,
      }),
    }
  }
  const ids = readStrings(filter.catalogItemIds, `${path}.${key}.catalogItemIds`, { max: 50 })
  return { productIds: ids.length > 0 ? ids : undefined }
}

function readEffect(discounts: Input, field: string): RuleEffect {
  const path = `${field}.values[0]`
  const discount = requireObject(
    readList(discounts.values, `${field}.values`, { min: 1, max: 1 })[0],
    path,
  )
  if (discount.discountType === 'QUANTITY_BASED') throw notModelled('discounts by quantity')
  requireEnum(discount.targetType, `${path}.targetType`, ['SPECIFIC_ITEMS'])
  const type = requireEnum(discount.discountType, `${path}.discountType`, [
    'PERCENTAGE',
    'FIXED_AMOUNT',
    'FIXED_PRICE',
  ])
  const amountKey = type === 'FIXED_PRICE' ? 'fixedPrice' : 'fixedAmount'
  const value =
    type === 'PERCENTAGE'
      ? requireNumber(discount.percentage, `${path}.percentage`, { min: 0.1, max: 100 })
      : required(
          optionalDecimal(discount[amountKey], `${path}.${amountKey}`),
          `${path}.${amountKey}`,
        )
  const { scopes } = requireObject(discount.specificItemsInfo, `${path}.specificItemsInfo`)
  return {
    type,
    value,
    scopes: readEach(scopes, `${path}.specificItemsInfo.scopes`, { min: 1, max: 50 }, readScope),
  }
}

function readTime(value: unknown, field: string): number | undefined {
  const text = optionalString(value, field)
  const time = text === undefined ? undefined : Date.parse(text)
  if (Number.isNaN(time)) throw violation(field, 'must be an ISO 8601 date', 'FORMAT')
  return time
}

function read(rule: Input, path: string, isNew: boolean): Partial<DiscountRule> {
  if (rule.trigger) throw notModelled('triggers of discount rules')
  const discounts = optionalObject(rule.discounts, `${path}.discounts`)
  const period = optionalObject(rule.activeTimeInfo, `${path}.activeTimeInfo`)
  const fields = readAll<Partial<Omit<DiscountRule, keyof Entity>>>({
    name: () => optionalName(rule.name, `${path}.name`, 50),
    active: () => optionalBoolean(rule.active, `${path}.active`),
    start: () => readTime(period?.start, `${path}.activeTimeInfo.start`),
    end: () => readTime(period?.end, `${path}.activeTimeInfo.end`),
    discounts: () => discounts,
    effect: () => discounts && readEffect(discounts, `${path}.discounts`),
  })
  if (!isNew) return fields
  required(fields.name, `${path}.name`)
  required(discounts, `${path}.discounts`)
  return { active: true, ...fields }
}

function dateView(time: number | undefined): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString()
}

export function discountRuleRoutes(state: CatalogState): Hono {
  const kind: Kind<DiscountRule> = {
    state,
    table: state.discountRules,
    noun: 'discount rule',
    key: 'discountRule',
    event: 'wix.ecom.discounts.v1.discount_rule',
    schema: {
      name: 'discount rules',
      paging: ['cursor', 'offset'],
      sequence: (rule) => rule.numericId,
      unmodelled: ['tags.privateTags.tagIds'],
      fields: {
        ...entityFields,
        id: sortable('string', (rule) => rule.id),
        name: sortable('string', (rule) => rule.name),
        active: sortable('boolean', (rule) => rule.active),
        revision: sortable('number', (rule) => rule.revision),
        'activeTimeInfo.start': sortable('date', (rule) => rule.start),
        'activeTimeInfo.end': sortable('date', (rule) => rule.end),
      },
    },
    fields: [],
    read,
    view: (rule) => ({
      ...entityView(rule),
      name: rule.name,
      active: rule.active,
      activeTimeInfo: { start: dateView(rule.start), end: dateView(rule.end) },
      discounts: rule.discounts,
      status: statusOf(rule, state.context.clock.now()),
    }),
    check({ start, end }) {
      if (start !== undefined && end !== undefined && end <= start) {
        throw applicationError(400, 'INVALID_ACTIVE_TIME_RANGE', 'A rule must end after it starts.')
      }
    },
  }
  // Only merchants may read rules.
  const { write } = endpointsOf(state, 'either')
  return entityRoutes(kind, { read: write, write })
}
