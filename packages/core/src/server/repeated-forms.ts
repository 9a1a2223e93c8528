import type { FormOutcome } from './cart-form'

/** A form that names itself is the same one for as long as a shopper may click it again. */
const NAMED_FORM_MS = 10_000
/** Without a name, only a double click can be told from a second purchase. */
const UNNAMED_FORM_MS = 500

interface Sent {
  fields: string
  outcome: Promise<FormOutcome>
  until: number
}

export interface RepeatedForms {
  /**
   * Runs `work`, unless the shopper has just sent the same form, whose outcome it then shares.
   * @param shopperId Called again afterwards, since a first add creates the shopper.
   */
  once(
    shopperId: () => string | undefined,
    form: URLSearchParams,
    work: () => Promise<FormOutcome>,
  ): Promise<FormOutcome>
  /** After another edit, such as a removal, the same add is meant anew. */
  forget(shopperId?: string): void
}

/** Remembers each shopper's last add for a few seconds. */
export function repeatedForms(): RepeatedForms {
  /** In the order in which they were sent. */
  const lastSent = new Map<string | undefined, Sent>()

  function remember(id: string | undefined, sent: Sent): void {
    for (const [other, { until }] of lastSent) {
      if (until > Date.now()) break
      lastSent.delete(other)
    }
    lastSent.delete(id)
    if (id) lastSent.set(id, sent)
  }

  return {
    async once(shopperId, form, work) {
      const fields = String(form)
      const earlier = lastSent.get(shopperId())
      if (earlier?.fields === fields && earlier.until > Date.now()) return earlier.outcome

      // The limit is for a request that its runtime has cancelled, whose outcome never comes.
      const sent = { fields, outcome: work(), until: Date.now() + NAMED_FORM_MS }
      remember(shopperId(), sent)
      // What failed may be tried again at once.
      const added = await sent.outcome.then(
        (outcome) => !outcome?.problem,
        () => false,
      )
      sent.until = added ? Date.now() + (form.get('formId') ? NAMED_FORM_MS : UNNAMED_FORM_MS) : 0
      if (!lastSent.has(shopperId())) remember(shopperId(), sent)
      return sent.outcome
    },
    forget: (shopperId) => void lastSent.delete(shopperId),
  }
}
