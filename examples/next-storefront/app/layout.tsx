import type { Metadata } from 'next'
import type { ReactElement, ReactNode } from 'react'
import { Header } from '../components/header'
import { Providers } from '../components/providers'
import { getShopper } from '../lib/shopper'
import { store } from '../lib/store'
import './styles.css'

export const metadata: Metadata = {
  title: { default: 'Handcart Goods', template: '%s · Handcart Goods' },
  description: 'Well-made things for every day.',
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactElement> {
  // This only reads the cookie.
  const session = (await getShopper()).auth.getSnapshot()
  return (
    <html lang="en">
      <body>
        <Providers {...store} session={session}>
          <Header />
          <main>{children}</main>
        </Providers>
      </body>
    </html>
  )
}
