import type { Metadata } from 'next'
import type { ReactElement, ReactNode } from 'react'
import { CartNotices } from '../components/cart-notices'
import { Header } from '../components/header'
import { Providers } from '../components/providers'
import { getShopper } from '../lib/shopper'
import { SITE } from '../lib/site'
import { store } from '../lib/store'
import './styles.css'

export const metadata: Metadata = {
  title: { default: SITE.name, template: `%s · ${SITE.name}` },
  description: SITE.tagline,
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactElement> {
  // This only reads the cookie.
  const session = (await getShopper()).auth.getSnapshot()
  return (
    <html lang={SITE.locale}>
      <body>
        <Providers {...store} session={session}>
          <Header />
          <CartNotices />
          <main>{children}</main>
        </Providers>
      </body>
    </html>
  )
}
