import { useEffect } from 'react'
import { SHOP_NAME } from '../settings'

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${SHOP_NAME}` : SHOP_NAME
  }, [title])
}
