import { toNodeHandler } from '@handcart/core/webhooks'
import express from 'express'
import { port } from './settings.js'
import { ordered, webhooks } from './shop.js'

express()
  .use(express.json())
  .post('/webhooks', toNodeHandler(webhooks.handle))
  .get('/ordered', (_, response) => response.json(ordered))
  .listen(port, '127.0.0.1')
