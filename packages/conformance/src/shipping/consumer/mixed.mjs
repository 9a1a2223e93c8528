// An app that imports the packages, with a dependency that requires them.
import { createRequire } from 'node:module'
import * as core from '@handcart/core'
import * as react from '@handcart/react'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'

const require = createRequire(import.meta.url)
const required = { core: require('@handcart/core'), react: require('@handcart/react') }

const client = core.createClient({ auth: core.oauthStrategy({ clientId: 'client-1' }) })
const Probe = () => String(required.react.useClient() === client)
const page = createElement(react.HandcartProvider, { client }, createElement(Probe))

console.log(
  JSON.stringify({
    sameClass: required.core.HandcartError === core.HandcartError,
    errorsMatch:
      new required.core.HandcartError('usage', 'Required') instanceof core.HandcartError &&
      new core.HandcartError('usage', 'Imported') instanceof required.core.HandcartError,
    hooksFindProvider: renderToStaticMarkup(page) === 'true',
  }),
)
