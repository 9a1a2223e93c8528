import { expect, it } from 'vitest'
import * as ecom from '../ecom'
import * as identity from '../identity'
import { TokenRole } from '../index'
import * as redirects from '../redirects'
import * as stores from '../stores'
import * as webhooks from './index'

const exported: Record<string, object> = {
  ...ecom,
  ...stores,
  ...identity,
  ...redirects,
  ...webhooks,
  TokenRole,
}

// The values that payloads are known to hold, whichever entry exports the enumeration.
it.each(
  Object.entries({
    AbandonedCheckoutStatus: 'ABANDONED RECOVERED',
    AddressTag: 'UNTAGGED HOME WORK BILLING SHIPPING',
    AvailabilityStatus: 'IN_STOCK OUT_OF_STOCK PARTIALLY_OUT_OF_STOCK PREORDER',
    CalculationBehavior: 'RECALCULATE REUSE_LAST',
    CalculationType: 'FIXED PERCENTAGE',
    CatalogVersion: 'V1_CATALOG V3_CATALOG',
    ChannelType: 'WEB POS EBAY AMAZON OTHER_PLATFORM',
    CheckoutUserType: 'ADMIN MEMBER VISITOR CONTACT',
    ChoiceType: 'CHOICE_TEXT ONE_COLOR MULTIPLE_COLORS IMAGE',
    CustomizationType: 'PRODUCT_OPTION MODIFIER',
    DiscountRuleStatus: 'LIVE EXPIRED PENDING',
    DiscountType: 'NONE AMOUNT PERCENT',
    EmailTag: 'UNTAGGED MAIN HOME WORK',
    FulfillmentStatus: 'NOT_FULFILLED FULFILLED PARTIALLY_FULFILLED',
    FulfillmentStatusWithCanceled: 'NOT_FULFILLED FULFILLED PARTIALLY_FULFILLED CANCELED',
    IdentityType: 'ANONYMOUS_VISITOR MEMBER WIX_USER APP',
    InventoryChangeReason: 'ORDER MANUAL REVERT_INVENTORY_CHANGE',
    InvoiceStatus:
      'Draft Sent Processing Paid Overdue Void Deleted PartiallyPaid PartialAndOverdue',
    ItemAvailabilityStatus: 'AVAILABLE NOT_FOUND NOT_AVAILABLE PARTIALLY_AVAILABLE',
    ItemTypePreset: 'PHYSICAL DIGITAL GIFT_CARD SERVICE CUSTOM_AMOUNT_ITEM',
    JurisdictionType: 'COUNTRY STATE COUNTY CITY SPECIAL',
    ManualCalculationReason: 'GLOBAL_SETTING_TO_MANUAL REGION_SETTING_TO_MANUAL',
    MeasurementUnit: 'ML CL L CBM MG G KG MM CM M SQM OZ LB FLOZ PT QT GAL IN FT YD SQFT',
    MediaItemType: 'image video audio document zip',
    OptionType: 'drop_down color',
    OrderSource: 'POS WEB DASHBOARD',
    PaymentOptionType:
      'FULL_PAYMENT_ONLINE FULL_PAYMENT_OFFLINE MEMBERSHIP DEPOSIT_ONLINE MEMBERSHIP_OFFLINE',
    PaymentStatus:
      'NOT_PAID PAID PARTIALLY_REFUNDED FULLY_REFUNDED PENDING PARTIALLY_PAID PENDING_MERCHANT CANCELED DECLINED',
    PhoneTag: 'UNTAGGED MAIN HOME MOBILE WORK FAX',
    PickupMethod: 'STORE_PICKUP PICKUP_POINT',
    PreorderStatus: 'ENABLED DISABLED PARTIALLY_ENABLED',
    PrivacyStatus: 'UNDEFINED PUBLIC PRIVATE',
    ProductType: 'physical digital',
    Prompt: 'login none',
    RedirectCallbackType: 'LOGOUT CHECKOUT AUTHORIZE',
    RedirectStatus: 'SUCCESS NO_ACTION ERROR',
    RefundStatus: 'PENDING SUCCEEDED FAILED',
    RenderType: 'FREE_TEXT TEXT_CHOICES SWATCH_CHOICES',
    RichContentNodeType: 'PARAGRAPH TEXT HEADING IMAGE',
    SecureFileType: 'SECURE_PICTURE SECURE_VIDEO SECURE_DOCUMENT SECURE_MUSIC SECURE_ARCHIVE',
    ShippingChargeType: 'HANDLING_FEE INSURANCE',
    ShippingRuleType: 'BY_TOTAL_WEIGHT BY_TOTAL_PRICE BY_TOTAL_QUANTITY',
    SiteStatus: 'ENABLED DISABLED PENDING DEMO',
    SortOrder: 'ASC DESC',
    StockStatus: 'IN_STOCK OUT_OF_STOCK PARTIALLY_OUT_OF_STOCK',
    SubjectType: 'UNKNOWN USER VISITOR MEMBER APP',
    SubscriptionFrequency: 'DAY WEEK MONTH YEAR',
    TaxableAddressType: 'BUSINESS BILLING SHIPPING',
    TaxRateType: 'NO_TAX_COLLECTED MANUAL_RATE AUTO_RATE FALLBACK_RATE',
    TenantType: 'ACCOUNT SITE ROOT',
    TipType: 'PERCENTAGE AMOUNT CUSTOM',
    TokenRole: 'none visitor member',
    TransactionStatus: 'APPROVED PENDING CANCELED DECLINED REFUNDED AUTHORIZED VOIDED',
    WeightUnit: 'KG LB',
  }),
)('exports %s', (name, values) => {
  expect(Object.values(exported[name] ?? {})).toEqual(expect.arrayContaining(values.split(' ')))
})
