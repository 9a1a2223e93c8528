import { port } from './settings.js'
import shop from './shop.js'

export default { hostname: '127.0.0.1', port, fetch: shop.fetch }
