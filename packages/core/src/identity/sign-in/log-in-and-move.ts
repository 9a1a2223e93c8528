import { startLoginMove } from '../../ecom/move-guest-cart'
import type { Module } from '../../http/module'
import { type CodeFlow, codeFlow } from './code-flow'
import { loginsOf } from './progress'

/** Runs the step that makes a member's session, and moves the guest's cart along with it. */
export const logInAndMove: Module<(step: (flow: CodeFlow) => Promise<unknown>) => Promise<void>> =
  (context) => async (step) => {
    const session = loginsOf(context)
    const move = startLoginMove(context)
    await step(codeFlow(context, { ...session, beginLogin: () => session.beginLogin(move.copyTo) }))
    if (!session.movesCart) await move.finish()
  }
