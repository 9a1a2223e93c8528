'use client'
import { createClient, oauthStrategy } from '@handcart/core'
import { HandcartProvider, Price } from '@handcart/react'
import { useState } from 'react'

export function Shop({ clientId, product }) {
  const [client] = useState(() => createClient({ auth: oauthStrategy({ clientId }) }))
  return (
    <HandcartProvider client={client}>
      <h1>{product.name}</h1>
      <Price value={product.price} />
    </HandcartProvider>
  )
}
