import { cartHandler } from '../../lib/store'

export const { POST } = cartHandler
