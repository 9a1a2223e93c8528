export { type UseBuyNowResult, useBuyNow } from './buy-now/use-buy-now'
export { CartProvider, type CartProviderProps } from './cart/cart-provider'
export { type UseCartResult, useCart } from './cart/use-cart'
export { useCartTotals } from './cart/use-cart-totals'
export { type UseCheckoutResult, useCheckout } from './cart/use-checkout'
export { useDeliveryMethods } from './cart/use-delivery-methods'
export { type UseReorderResult, useReorder } from './cart/use-reorder'
export { type UseBackInStockResult, useBackInStock } from './catalog/use-back-in-stock'
export {
  type ProductsReadOptions,
  useCatalog,
  useCategories,
  useCategory,
  useFacets,
  useProduct,
  useProductPage,
  useProducts,
  useRelatedProducts,
} from './catalog/use-catalog'
export { useBreadcrumbs, useCategoryTree } from './catalog/use-navigation'
export {
  type UseVariantSelectionResult,
  useVariantSelection,
} from './catalog/use-variant-selection'
export { Price, type PriceProps } from './components/price'
export { ProductImage, type ProductImageProps } from './components/product-image'
export { type HandcartSettings, useClient } from './context'
export { HandcartProvider, type HandcartProviderProps } from './provider'
export type { ReceiptsOptions } from './queries/receipts'
export type { ReadOptions } from './queries/shared'
export type { OrdersOptions } from './queries/shopper'
export {
  type AuthActions,
  type AuthStatus,
  type UseAuthOptions,
  type UseAuthResult,
  useAuth,
} from './session/use-auth'
export { type UseLoginCallbackResult, useLoginCallback } from './session/use-login-callback'
export { useMemberChange } from './session/use-member-change'
export { useReceipt, useReceipts } from './session/use-receipts'
export { useMember, useOrder, useOrders } from './session/use-shopper-data'
export { type UseUpdateMemberResult, useUpdateMember } from './session/use-update-member'
export type { ActionState } from './use-action'
export { type UseRedirectResult, useRedirect } from './use-redirect'
