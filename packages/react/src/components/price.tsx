import { formatMoney, type Money } from '@handcart/core/storefront'
import { type HTMLAttributes, type ReactElement, useContext, useSyncExternalStore } from 'react'
import { HandcartContext } from '../context'

export interface PriceProps extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** Without a value nothing is rendered, which suits `compareAtPrice` and unconfirmed lines. */
  value: Money | null | undefined
  /** Defaults to the provider's, and then to the client's `language`. */
  locale?: string
  /** Defaults to `span`. Use `s` for the price before a sale. */
  as?: 'span' | 's' | 'del' | 'ins' | 'strong' | 'p' | 'div' | 'dd' | 'td'
}

const neverChanges = () => (): void => {}

/** Money as text. It is unstyled, and passes other props on to its element. */
export function Price({
  value,
  locale,
  as: Tag = 'span',
  ...rest
}: PriceProps): ReactElement | null {
  const settings = useContext(HandcartContext)
  // A server cannot know the browser's locale, so both use a fixed one until hydration is over.
  const fallback = useSyncExternalStore(
    neverChanges,
    () => undefined,
    () => 'en-US',
  )
  if (!value) return null
  // For one locale, two runtimes can still differ in their spaces and symbols.
  return (
    <Tag suppressHydrationWarning {...rest}>
      {formatMoney(value, locale ?? settings?.locale ?? settings?.client.language ?? fallback)}
    </Tag>
  )
}
