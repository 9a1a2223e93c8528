import type { Feature } from '../draft-types'
import { hasOtherSeo } from '../seo'
import type { Stored } from '../store'
import type { V1Reads } from './read'
import type { V1Wire } from './to-stored'

export async function readFeatures(
  reads: V1Reads,
  { id, wire: { product }, links }: Stored<V1Wire>,
): Promise<Feature[]> {
  const has: Partial<Record<Feature, unknown>> = {
    videos: product.media?.items?.some(({ video }) => video),
    'subscription plans': await reads.hasPlans(id),
    'pictures of choices': links.length,
    'further SEO settings': hasOtherSeo(product.seoData),
  }
  return (Object.keys(has) as Feature[]).filter((feature) => has[feature])
}
