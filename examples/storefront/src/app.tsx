import { type ReactElement, useState } from 'react'
import { Route, Switch } from 'wouter'
import { AccountPage } from './account/account-page'
import { CallbackPage } from './account/callback-page'
import { ForgotPasswordPage } from './account/forgot-password-page'
import { SignInPage } from './account/sign-in-page'
import { CartAnnouncer } from './cart/cart-announcer'
import { CartDrawer } from './cart/cart-drawer'
import { ThankYouPage } from './cart/thank-you-page'
import { CatalogPage } from './catalog/catalog-page'
import { ProductPage } from './catalog/product-page'
import { Footer } from './layout/footer'
import { Header } from './layout/header'
import { Main } from './layout/main'
import { NotFoundPage } from './layout/not-found-page'

export function App(): ReactElement {
  // The hosted checkout's link back to the cart leads to `/cart`.
  const [cartOpen, setCartOpen] = useState(location.pathname === '/cart')
  const openCart = (): void => setCartOpen(true)

  return (
    <>
      <Header onOpenCart={openCart} />
      <Main>
        <Switch>
          <Route path={/^\/(?:cart)?$/} component={CatalogPage} />
          <Route path="/products/:slug">
            {({ slug }) => <ProductPage slug={slug} onAdd={openCart} />}
          </Route>
          <Route path="/thank-you" component={ThankYouPage} />
          <Route path="/login">
            <SignInPage key="login" mode="login" />
          </Route>
          <Route path="/register">
            <SignInPage key="register" mode="register" />
          </Route>
          <Route path="/forgot-password" component={ForgotPasswordPage} />
          <Route path="/callback" component={CallbackPage} />
          <Route path="/account" component={AccountPage} />
          <Route component={NotFoundPage} />
        </Switch>
      </Main>
      <Footer />
      <CartDrawer open={cartOpen} onClose={() => setCartOpen(false)} />
      <CartAnnouncer />
    </>
  )
}
