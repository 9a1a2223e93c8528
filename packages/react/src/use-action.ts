import { HandcartError, isHandcartError } from '@handcart/core'
import { useCallback, useEffect, useRef, useState } from 'react'
import { useSettings } from './context'

export interface ActionState {
  /** True while the action runs, and on until the browser has left for a hosted page. */
  pending: boolean
  /** Why the last action failed. The next one clears it. */
  error?: HandcartError
}

/** An action's steps. They may end by calling `leave` with the URL of a hosted page. */
export type Work<Result> = (leave: (target: { url: string }) => unknown) => Promise<Result>

/** Resolves to `undefined` when the work fails, and when other work is still running. */
export type Run = <Result>(work: Work<Result>) => Promise<Result | undefined>

/** Whatever else is thrown comes from the app's own code, such as its `navigate`. */
function toHandcartError(cause: unknown): HandcartError {
  return isHandcartError(cause) ? cause : new HandcartError('usage', String(cause), { cause })
}

/**
 * Runs one action at a time for a button or a form. It keeps nothing in a cache, as a TanStack
 * mutation would keep its arguments, passwords included.
 */
export function useAction(): [ActionState, Run] {
  const { navigate } = useSettings()
  const [state, setState] = useState<ActionState>({ pending: false })
  const running = useRef(false)

  const run = useCallback<Run>(
    async (work) => {
      if (running.current) return undefined
      running.current = true
      let leaving = false
      setState({ pending: true })
      try {
        const result = await work(({ url }) => {
          leaving = !navigate
          return navigate ? navigate(url) : location.assign(url)
        })
        setState({ pending: leaving })
        return result
      } catch (error) {
        setState({ pending: false, error: toHandcartError(error) })
        return undefined
      } finally {
        running.current = false
      }
    },
    [navigate],
  )

  useEffect(() => {
    // Back restores the page as it was left: with a busy button.
    const restore = (event: PageTransitionEvent): void => {
      if (event.persisted) setState({ pending: false })
    }
    globalThis.addEventListener?.('pageshow', restore)
    return () => globalThis.removeEventListener?.('pageshow', restore)
  }, [])

  return [state, run]
}
