import { createSessionHandler } from '@handcart/core/server'
import { baseUrl, clientId } from '../../../../store.js'

export const { GET, POST } = createSessionHandler({ clientId, baseUrl })
