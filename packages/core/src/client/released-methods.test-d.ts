// Users type their mocks by these interfaces, so a new method, or a result that gains a loop, goes
// in the `Full…` interface that the module is declared with.
import { expectTypeOf } from 'vitest'
import type { CartV2Methods, CheckoutMethods, OrdersMethods } from '../ecom/index'
import type { MembersMethods } from '../identity/index'
import type { InventoryMethods, ProductsMethods, ProductsV3Methods } from '../stores/index'

expectTypeOf<keyof CartV2Methods>().toEqualTypeOf<'getCart' | 'getCheckoutUrl'>()
expectTypeOf<keyof CheckoutMethods>().toEqualTypeOf<'getCheckout'>()
expectTypeOf<keyof OrdersMethods>().toEqualTypeOf<'getOrder' | 'searchOrders'>()
expectTypeOf<keyof MembersMethods>().toEqualTypeOf<'getCurrentMember'>()
expectTypeOf<keyof ProductsV3Methods>().toEqualTypeOf<
  'getProduct' | 'getProductBySlug' | 'queryProducts' | 'searchProducts'
>()

const down = (): Promise<never> => Promise.reject(new Error('down'))

expectTypeOf(down).toExtend<OrdersMethods['searchOrders']>()
expectTypeOf(down).toExtend<InventoryMethods['queryInventory']>()
expectTypeOf(down).toExtend<ProductsMethods['queryProductVariants']>()
expectTypeOf(down).toExtend<ProductsMethods['queryStoreVariants']>()
expectTypeOf(down).toExtend<ProductsV3Methods['searchProducts']>()
