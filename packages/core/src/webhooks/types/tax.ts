import type { JurisdictionType } from '../../ecom/enums'
import type { ExtendedFields } from '../../ecom/types/common'
import type { EntityTags, Revised } from './common'

/** Products that are taxed alike. */
export interface TaxGroup extends Revised {
  name?: string
}

export interface TaxRegion extends Revised {
  country?: string
  subdivision?: string
  /** The app that works out this region's tax. */
  appId?: string
  taxIncludedInPrice?: boolean
}

/** The merchant's rate for one tax group in one region. */
export interface ManualTaxMapping extends Revised {
  taxGroupId?: string
  taxRegionId?: string
  /** A fraction: `'0.08'` is 8%. */
  taxRate?: string
  taxName?: string
  taxType?: string
  description?: string
  jurisdiction?: string
  jurisdictionType?: JurisdictionType
  exemptRates?: { taxExemptGroupId?: string; taxRate?: string }[]
  extendedFields?: ExtendedFields
}

/** Customers who pay less tax, or none. */
export interface TaxExemptGroup extends Revised {
  name?: string
  tags?: EntityTags
  extendedFields?: ExtendedFields
}

export interface ContactTaxDetails extends Revised {
  taxExemptGroupId?: string
  contactDetails?: {
    firstName?: string
    lastName?: string
    company?: string
    email?: string
    vatId?: string
  }
  tags?: EntityTags
  extendedFields?: ExtendedFields
}
