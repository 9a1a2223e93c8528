import { port } from './settings.js'
import shop from './shop.js'

Deno.serve({ hostname: '127.0.0.1', port }, shop.fetch)
