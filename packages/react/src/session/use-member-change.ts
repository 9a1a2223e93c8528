import { useEffect, useRef } from 'react'
import { useSession } from './use-session'

/**
 * Calls `onChange` after a login or a logout, in this tab or another, and when the page was
 * rendered for another member than the browser finds. Use it to refresh what a server rendered.
 *
 * @example
 * ```tsx
 * useMemberChange(useRouter().refresh)
 * ```
 */
export function useMemberChange(onChange: () => void): void {
  const { ready, loggedIn, id } = useSession()
  const member = loggedIn ? id : 'guest'
  const last = useRef<string | undefined>(undefined)
  useEffect(() => {
    if (!ready) return
    const previous = last.current
    last.current = member
    if (previous && previous !== member) onChange()
  }, [ready, member, onChange])
}
