import type { SeoData } from '../../stores/types/common'
import type { MediaFile } from '../../stores/types/product'
import { toSafeHtml } from '../markup/safe-html'
import { safeSeoTags } from '../markup/safe-seo-tags'
import { safeMediaUrl } from '../markup/safe-values'
import type { Image } from '../types'
import { toPlainText } from './plain-text'
import type { CatalogProduct, CatalogSeo, CatalogVideo } from './product-types'

export function toDescriptions(html = ''): Pick<CatalogProduct, 'description' | 'descriptionText'> {
  return {
    description: toSafeHtml(html) || undefined,
    descriptionText: toPlainText(html) || undefined,
  }
}

/** A list of one video, or an empty one where a gallery item has no files. */
export function toVideos(files: MediaFile[] = [], poster?: Image): CatalogVideo[] {
  const [{ url, width, height } = {}] = [...files].sort((a, b) => (b.height ?? 0) - (a.height ?? 0))
  const safeUrl = safeMediaUrl(url?.replace(/^video\//, 'https://video.wixstatic.com/$&'))
  return safeUrl ? [{ url: safeUrl, width, height, poster }] : []
}

/** The `content` of the `<meta>` tag with this name or property. */
export function metaContent(tags: CatalogSeo['tags'], name: string): string | undefined {
  const tag = tags.find(({ props }) => (props?.name ?? props?.property) === name)
  return String(tag?.props?.content ?? '').trim() || undefined
}

export function toSeo(data?: SeoData): CatalogSeo | undefined {
  const tags = safeSeoTags(data?.tags)
  if (!tags.length) return undefined
  return {
    title: tags.find(({ type }) => type === 'title')?.children?.trim() || undefined,
    description: metaContent(tags, 'description'),
    tags,
  }
}
