import * as core from '@handcart/core'
import * as ecom from '@handcart/core/ecom'
import * as identity from '@handcart/core/identity'
import * as redirects from '@handcart/core/redirects'
import * as stores from '@handcart/core/stores'
import * as webhooks from '@handcart/core/webhooks'
import { describe, expect, it } from 'vitest'

const entries = { core, ecom, identity, redirects, stores, webhooks }

/** Values that users rely on. An enumeration may gain others, but never lose one of these. */
const promised = {
  core: {
    TokenRole: 'none visitor member',
    ViolatedRule:
      'VALIDATION OTHER MAX MIN MAX_LENGTH MIN_LENGTH MAX_SIZE MIN_SIZE FORMAT DECIMAL_LTE DECIMAL_GTE DECIMAL_LT DECIMAL_GT DECIMAL_MAX_SCALE INVALID_ENUM_VALUE REQUIRED_FIELD FIELD_NOT_ALLOWED ONE_OF_ALIGNMENT EXACT_LENGTH EXACT_SIZE REQUIRED_ONE_OF_FIELD',
  },
  ecom: {
    ChannelType: 'WEB POS EBAY AMAZON OTHER_PLATFORM',
    CheckoutUserType: 'ADMIN MEMBER VISITOR CONTACT',
    FulfillmentStatus: 'NOT_FULFILLED FULFILLED PARTIALLY_FULFILLED',
    InvoiceStatus:
      'Draft Sent Processing Paid Overdue Void Deleted PartiallyPaid PartialAndOverdue',
    ItemAvailabilityStatus: 'AVAILABLE NOT_FOUND NOT_AVAILABLE PARTIALLY_AVAILABLE',
    ItemTypePreset: 'PHYSICAL DIGITAL GIFT_CARD SERVICE CUSTOM_AMOUNT_ITEM',
    JurisdictionType: 'COUNTRY STATE COUNTY CITY SPECIAL',
    PaymentOptionType:
      'FULL_PAYMENT_ONLINE FULL_PAYMENT_OFFLINE MEMBERSHIP DEPOSIT_ONLINE MEMBERSHIP_OFFLINE',
    PaymentStatus:
      'NOT_PAID PAID PARTIALLY_REFUNDED FULLY_REFUNDED PENDING PARTIALLY_PAID PENDING_MERCHANT CANCELED DECLINED',
    PickupMethod: 'STORE_PICKUP PICKUP_POINT',
    RefundStatus: 'PENDING SUCCEEDED FAILED',
    ShippingChargeType: 'HANDLING_FEE INSURANCE',
    SubscriptionFrequency: 'DAY WEEK MONTH YEAR',
    TaxRateType: 'NO_TAX_COLLECTED MANUAL_RATE AUTO_RATE FALLBACK_RATE',
    TaxableAddressType: 'BUSINESS BILLING SHIPPING',
    TransactionStatus: 'APPROVED PENDING CANCELED DECLINED REFUNDED AUTHORIZED VOIDED',
    WeightUnit: 'KG LB',
  },
  identity: {
    AddressTag: 'UNTAGGED HOME WORK BILLING SHIPPING',
    AuthenticationState:
      'UNKNOWN_STATE SUCCESS REQUIRE_OWNER_APPROVAL REQUIRE_EMAIL_VERIFICATION STATUS_CHECK',
    EmailTag: 'UNTAGGED MAIN HOME WORK',
    FactorStatus: 'ENABLED REQUIRE_ACTIVATION REQUIRE_REENROLL ENABLED_BY_RULE DISABLED_BY_RULE',
    FactorType: 'PASSWORD SMS CALL EMAIL TOTP PUSH',
    IdentityStatus: 'UNKNOWN_STATUS PENDING ACTIVE DELETED BLOCKED OFFLINE',
    LoginState:
      'INITIAL SUCCESS FAILURE OWNER_APPROVAL_REQUIRED EMAIL_VERIFICATION_REQUIRED USER_CAPTCHA_REQUIRED SILENT_CAPTCHA_REQUIRED',
    MfaReason: 'USER_SETTINGS HIGH_RISK_LOGIN',
    PendingReason: 'PENDING_ADMIN_APPROVAL_REQUIRED PENDING_EMAIL_VERIFICATION_REQUIRED',
    PhoneTag: 'UNTAGGED MAIN HOME MOBILE WORK FAX',
    PrivacyStatus: 'UNDEFINED PUBLIC PRIVATE',
    SubjectType: 'UNKNOWN USER VISITOR MEMBER APP',
    TenantType: 'ACCOUNT SITE ROOT',
    VerificationTarget: 'EMAIL',
  },
  redirects: {
    MembersAccountSection: 'ACCOUNT_INFO BOOKINGS ORDERS SUBSCRIPTIONS EVENTS',
    Prompt: 'login none',
    RedirectCallbackType: 'LOGOUT CHECKOUT AUTHORIZE',
    RedirectStatus: 'SUCCESS NO_ACTION ERROR',
  },
  stores: {
    AvailabilityStatus: 'IN_STOCK OUT_OF_STOCK PARTIALLY_OUT_OF_STOCK PREORDER',
    CatalogVersion: 'V1_CATALOG V3_CATALOG',
    ChoiceType: 'CHOICE_TEXT ONE_COLOR MULTIPLE_COLORS IMAGE',
    CustomizationType: 'PRODUCT_OPTION MODIFIER',
    DiscountType: 'NONE AMOUNT PERCENT',
    InventoryChangeReason: 'ORDER MANUAL REVERT_INVENTORY_CHANGE',
    MeasurementUnit: 'ML CL L CBM MG G KG MM CM M SQM OZ LB FLOZ PT QT GAL IN FT YD SQFT',
    MediaItemType: 'image video audio document zip',
    OptionType: 'drop_down color',
    PreorderStatus: 'ENABLED DISABLED PARTIALLY_ENABLED',
    ProductType: 'physical digital',
    RenderType: 'FREE_TEXT TEXT_CHOICES SWATCH_CHOICES',
    RichContentNodeType: 'PARAGRAPH TEXT HEADING IMAGE',
    SecureFileType: 'SECURE_PICTURE SECURE_VIDEO SECURE_DOCUMENT SECURE_MUSIC SECURE_ARCHIVE',
    SortOrder: 'ASC DESC',
    StockStatus: 'IN_STOCK OUT_OF_STOCK PARTIALLY_OUT_OF_STOCK',
    SubscriptionFrequency: 'DAY WEEK MONTH YEAR',
  },
  webhooks: {
    AbandonedCheckoutStatus: 'ABANDONED RECOVERED',
    CalculationBehavior: 'RECALCULATE REUSE_LAST',
    CalculationType: 'FIXED PERCENTAGE',
    DiscountRuleStatus: 'LIVE EXPIRED PENDING',
    FulfillmentStatusWithCanceled: 'NOT_FULFILLED FULFILLED PARTIALLY_FULFILLED CANCELED',
    IdentityType: 'ANONYMOUS_VISITOR MEMBER WIX_USER APP',
    ManualCalculationReason: 'GLOBAL_SETTING_TO_MANUAL REGION_SETTING_TO_MANUAL',
    OrderSource: 'POS WEB DASHBOARD',
    ShippingRuleType: 'BY_TOTAL_WEIGHT BY_TOTAL_PRICE BY_TOTAL_QUANTITY',
    SiteStatus: 'ENABLED DISABLED PENDING DEMO',
    TipType: 'PERCENTAGE AMOUNT CUSTOM',
  },
}

describe.each(Object.entries(promised))('the %s entry', (entry, enumerations) => {
  it.each(Object.entries(enumerations))('exports %s', (name, values) => {
    expect(Object.values(entries[entry][name])).toEqual(expect.arrayContaining(values.split(' ')))
  })
})
