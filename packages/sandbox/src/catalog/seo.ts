import { isObject } from '../kernel/body'
import type { Context } from '../kernel/context'

/** Guess: a product's SEO data comes back as it was sent, disabled tags included. */
export function storedSeo({ settings }: Context, seoData: object): object {
  if (settings.keepsDisabledSeoTags || !('tags' in seoData) || !Array.isArray(seoData.tags)) {
    return seoData
  }
  return { ...seoData, tags: seoData.tags.filter((tag) => !(isObject(tag) && tag.disabled)) }
}
