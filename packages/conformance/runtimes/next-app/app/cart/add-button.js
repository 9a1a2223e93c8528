'use client'

import { serverSessionStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { useEffect, useState } from 'react'
import { client } from '../../store.js'

const shopper = client.withAuth(serverSessionStrategy({ url: '/shop/api/session' }))

export function AddButton({ item }) {
  const [label, setLabel] = useState('Loading')
  useEffect(() => setLabel('Add'), [])
  const add = () =>
    createCartStore(shopper)
      .add(item)
      .then(
        () => setLabel('Added'),
        (error) => setLabel(error.message),
      )
  return (
    <button type="button" onClick={add}>
      {label}
    </button>
  )
}
