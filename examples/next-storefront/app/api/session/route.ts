import { createSessionHandler } from '@handcart/core/server'
import { store } from '../../../lib/store'

export const { GET, POST } = createSessionHandler({ ...store, loginErrorPath: '/account' })
