import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../../test/shop'
import { codeFromFrame } from './frame'

const ORIGIN = 'https://site.example'
const frames = new Set()
const listeners = new Set()
const contentWindow = {}

function post(message) {
  const event = { origin: ORIGIN, source: contentWindow, ...message }
  for (const listener of listeners) listener(event)
}

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('window', {
    addEventListener: (_, listener) => listeners.add(listener),
    removeEventListener: (_, listener) => listeners.delete(listener),
  })
  const frame = { contentWindow, style: {}, remove: () => frames.delete(frame) }
  vi.stubGlobal('document', {
    createElement: () => frame,
    body: { append: () => frames.add(frame) },
  })
})

afterEach(() => {
  const leftOver = [frames.size, listeners.size, vi.getTimerCount()]
  vi.useRealTimers()
  vi.unstubAllGlobals()
  expect(leftOver).toEqual([0, 0, 0])
})

it('takes a code only from its own frame, origin and state', async () => {
  const code = codeFromFrame(`${ORIGIN}/authorize`, 's')
  expect([...frames]).toMatchObject([{ src: `${ORIGIN}/authorize`, style: { display: 'none' } }])
  post({ origin: 'https://other.example', data: { code: 'origin', state: 's' } })
  post({ source: {}, data: { code: 'source', state: 's' } })
  post({ data: { code: 'state', state: 'other' } })
  post({ data: null })
  post({ data: { code: 'real', state: 's' } })
  expect(await code).toBe('real')
})

it('reports the error that the frame posts', async () => {
  const error = failureOf(codeFromFrame(ORIGIN, 's'))
  post({ data: { error: 'login_required', error_description: 'No session', state: 's' } })
  expect(await error).toMatchObject({ kind: 'auth', code: 'login_required', message: 'No session' })
})

it('gives up after 120 seconds', async () => {
  const error = failureOf(codeFromFrame(ORIGIN, 's'))
  await vi.advanceTimersByTimeAsync(119_999)
  expect(frames.size).toBe(1)
  await vi.advanceTimersByTimeAsync(1)
  expect((await error).message).toBe('OAuth flow timed out')
})

it('gives up after a shorter timeoutMs', async () => {
  const error = failureOf(codeFromFrame(ORIGIN, 's', { timeoutMs: 3000 }))
  await vi.advanceTimersByTimeAsync(3000)
  expect((await error).message).toBe('OAuth flow timed out')
})

it('fails five seconds after the last page that loaded without answering', async () => {
  const error = failureOf(codeFromFrame(ORIGIN, 's'))
  const [frame] = frames
  frame.onload()
  await vi.advanceTimersByTimeAsync(4000)
  frame.onload()
  await vi.advanceTimersByTimeAsync(4999)
  expect(frames.size).toBe(1)
  await vi.advanceTimersByTimeAsync(1)
  expect(await error).toMatchObject({ kind: 'timeout', code: 'LOGIN_FRAME_FAILED' })
})

it('stops at an abort', async () => {
  expect(await failureOf(codeFromFrame(ORIGIN, 's', { signal: AbortSignal.abort('left') }))).toBe(
    'left',
  )
})
