import { headers } from 'next/headers'

/** A page's absolute URL, for search engines. Without `SITE_URL` it follows the request's host. */
export async function siteUrl(path: string): Promise<string> {
  const request = await headers()
  const origin = `${request.get('x-forwarded-proto')}://${request.get('x-forwarded-host')}`
  return new URL(path, process.env.SITE_URL || origin).href
}
