import { type Member, type MemberChanges, updateCurrentMember } from '@handcart/core/identity'
import { useQueryClient } from '@tanstack/react-query'
import { useCallback } from 'react'
import { useClient } from '../context'
import { memberQuery } from '../queries/shopper'
import { type ActionState, useAction } from '../use-action'

export interface UseUpdateMemberResult extends ActionState {
  /**
   * Saves the fields given. `''` clears a field, and `[]` the phones or addresses. It never
   * rejects: a failure resolves to `undefined` and shows as `error`.
   */
  updateMember(changes: MemberChanges): Promise<Member | undefined>
}

/** Edits the signed-in member. `pending` lasts until `useMember` has read the result. */
export function useUpdateMember(): UseUpdateMemberResult {
  const client = useClient()
  const queries = useQueryClient()
  const [state, run] = useAction()
  const updateMember = useCallback(
    (changes: MemberChanges) =>
      run(async () => {
        const readAgain = (): Promise<void> =>
          queries.invalidateQueries({ queryKey: memberQuery(client).queryKey })
        const member = await updateCurrentMember(client, changes).catch((error: unknown) => {
          // Part of the edit may be saved. The error does not wait, as the read may hang too.
          readAgain()
          throw error
        })
        await readAgain()
        return member
      }),
    [client, queries, run],
  )
  return { ...state, updateMember }
}
