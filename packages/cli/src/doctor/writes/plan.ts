import type { Section } from '../plan'
import * as cleanup from './cleanup'
import * as pictures from './picture-checks'
import * as product from './product-checks'
import type { Trial } from './trial'

export const WRITES_PLAN: Section<Trial>[] = [
  {
    title: 'Writes',
    checks: {
      'API key': product.apiKey,
      "The site's currency": product.siteCurrency,
      'The default stock location': product.defaultLocation,
      'A hidden product': product.hiddenProduct,
      'Reads catch up': product.readLag,
      'A disabled SEO tag is kept': product.seoTag,
      "A description's HTML": product.html,
      'Stock after a bulk create': product.stockAfterBulkCreate,
      'A brand can be cleared': product.brandClears,
      'A cost that an update leaves out': product.unsentCost,
      "A picture's display name is kept": pictures.displayName,
      "Choices' links to pictures": pictures.choiceLinks,
    },
  },
  {
    title: 'Cleanup of the writes',
    checks: {
      'Product deleted': cleanup.product,
      'Brand deleted': cleanup.brand,
      'Option deleted': cleanup.option,
      'Pictures deleted': cleanup.files,
    },
    always: true,
  },
]
