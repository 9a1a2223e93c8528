import { lazy, type ReactElement, Suspense } from 'react'
import { Route, Switch } from 'wouter'
import { CartAnnouncer } from './cart/cart-announcer'
import { CartDrawer } from './cart/cart-drawer'
import { CartRoute } from './cart/drawer-state'
import { CatalogPage } from './catalog/catalog-page'
import { Footer } from './layout/footer'
import { Header } from './layout/header'
import { LoadFailedPage } from './layout/load-failed-page'
import { Main } from './layout/main'
import { NotFoundPage } from './layout/not-found-page'
import { ProductPage } from './product/product-page'
import { Loading } from './ui/message'

// Most visitors only browse, so these pages are downloaded when one of them is opened.
const ACCOUNT_PATHS =
  /^\/(?:account|login|register|forgot-password|password-changed|callback|thank-you)\/?$/
const AccountRoutes = lazy(() =>
  import('./account/routes').catch(() => ({ default: LoadFailedPage })),
)

export function App(): ReactElement {
  return (
    <>
      <Header />
      <Main>
        <Switch>
          <Route path="/" component={CatalogPage} />
          <Route path="/cart" component={CartRoute} />
          <Route path="/products/:slug">{({ slug }) => <ProductPage slug={slug} />}</Route>
          <Route path={ACCOUNT_PATHS}>
            <Suspense fallback={<Loading>Loading…</Loading>}>
              <AccountRoutes />
            </Suspense>
          </Route>
          <Route component={NotFoundPage} />
        </Switch>
      </Main>
      <Footer />
      <CartDrawer />
      <CartAnnouncer />
    </>
  )
}
