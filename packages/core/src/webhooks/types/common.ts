/** An entity that counts its changes. Dates are ISO 8601. */
export interface Revised {
  id: string
  revision?: string
  createdDate?: string
  updatedDate?: string
}

export interface EntityTags {
  privateTags?: { tagIds?: string[] }
  publicTags?: { tagIds?: string[] }
}

export interface TagChanges {
  assignedTags?: EntityTags
  unassignedTags?: EntityTags
}

/** Ties a purchase to something in another app. */
export interface ExternalReference {
  appId?: string
  resourceId?: string
}
