export interface DeliveryMethod {
  code: string
  /** The app that offers the method: `carrierId` on V1, `appId` on V2. */
  appId: string
  title: string
  deliveryTime?: string
  /** In minor units. */
  price: bigint
  pickup: boolean
}
