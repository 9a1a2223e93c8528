import nock from 'nock'
import { HOST } from './wire'

/**
 * Answers POSTs with `answers`, one each and in order, and returns the list that their bodies are
 * added to. An answer is a body, or `[status, body, headers]`.
 */
export function answerInTurn(...answers) {
  const bodies = []
  nock(HOST)
    .post(/.*/)
    .times(answers.length)
    .reply((_, body) => {
      const answer = answers[bodies.push(body) - 1]
      return Array.isArray(answer) ? answer : [200, answer]
    })
  return bodies
}

export async function collect(iterable) {
  const items = []
  for await (const item of iterable) items.push(item)
  return items
}
