import type { Feature } from '../draft-types'
import { hasOtherSeo } from '../seo'
import type { Stored } from '../store'
import { isVideo } from './gallery'
import type { V3Wire } from './to-stored'

export function featuresOf({
  wire: { product, variants, elsewhere },
  links,
}: Stored<V3Wire>): Feature[] {
  const choices = product.options?.flatMap(({ choicesSettings }) => choicesSettings?.choices ?? [])
  const has: Partial<Record<Feature, unknown>> = {
    videos: product.media?.itemsInfo?.items?.some(isVideo),
    'subscription plans': product.subscriptionDetails?.subscriptions?.length,
    'pictures of choices': links.length || choices?.some(({ displayImage }) => displayImage),
    'further SEO settings': hasOtherSeo(product.seoData),
    'further ribbons': product.additionalRibbons?.length,
    'a tax group': product.taxGroupId,
    'a limit to members': product.purchaseEligibility?.userCriteria === 'MEMBERS_ONLY',
    'stock at other locations': variants.some(({ id }) => elsewhere.has(id)),
  }
  return (Object.keys(has) as Feature[]).filter((feature) => has[feature])
}
