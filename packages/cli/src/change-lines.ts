import type { PlannedProduct, ProductChange } from '@handcart/core/merchant'

const MAX_VALUE_LENGTH = 60
/** How much of what two long values share is shown before their first difference. */
const LEAD_LENGTH = 20
const MAIN_FIELDS = ['name', 'categories', 'images', 'price', 'compareAtPrice', 'sku', 'stock']

function toText(value: unknown): string {
  return value === undefined || value === null ? 'none' : JSON.stringify(value)
}

function excerpt(text: string, start = 0): string {
  const end = start + MAX_VALUE_LENGTH
  return `${start ? '…' : ''}${text.slice(start, end)}${text.length > end ? '…' : ''}`
}

function labelOf({ handle, variant = {} }: ProductChange): string {
  const choices = Object.values(variant).join(' / ')
  return `${handle}${choices && ` (${choices})`}`
}

export function describeChange(change: ProductChange): string {
  if (change.field === 'variants') return `- ${labelOf(change)}: this variant is removed`
  const [from, to] = [toText(change.from), toText(change.to)]
  let shared = 0
  while (shared < from.length && from[shared] === to[shared]) shared++
  const start =
    Math.max(from.length, to.length) > MAX_VALUE_LENGTH ? Math.max(0, shared - LEAD_LENGTH) : 0
  const onSale = change.salePrice ? ` (${change.salePrice} during the sale)` : ''
  return `~ ${labelOf(change)}: ${change.field} ${excerpt(from, start)} → ${excerpt(to, start)}${onSale}`
}

/** A line for the product, and one for each of its variants. */
function describeNew(changes: ProductChange[]): string[] {
  const lines = new Map<string, string[]>()
  for (const change of changes) {
    const { field, to } = change
    const isHidden = field === 'visible' && !to
    if (!MAIN_FIELDS.includes(field) && !isHidden) continue
    const label = labelOf(change)
    lines.set(label, [...(lines.get(label) ?? []), `${field} ${excerpt(toText(to))}`])
  }
  return [...lines].map(([label, fields]) => `+ ${label}: ${fields.join(', ')}`)
}

export function describeProduct({
  handle,
  action,
  changes,
  isUnfinished,
}: PlannedProduct): string[] {
  if (action === 'create') return describeNew(changes)
  return [
    ...(isUnfinished ? [`~ ${handle}: an interrupted import is finished`] : []),
    ...changes.map(describeChange),
  ]
}
