import { sessionHandler } from '../../lib/store'

export const { GET, POST } = sessionHandler
