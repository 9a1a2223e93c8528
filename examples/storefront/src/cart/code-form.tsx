import { type ReactElement, useRef, useState } from 'react'
import { Button } from '../ui/button'
import { Form } from '../ui/form'

interface CodeFormProps {
  /** Such as "Coupon". */
  kind: string
  /** The code that the cart holds. */
  applied?: string
  onApply(code: string): Promise<void>
  onRemove(): unknown
}

/** Takes a coupon or a gift card, and then shows it. */
export function CodeForm({ kind, applied, onApply, onRemove }: CodeFormProps): ReactElement {
  const [code, setCode] = useState('')
  const [pending, setPending] = useState(false)
  // It takes the focus when the field or button that has it goes away.
  const frame = useRef<HTMLDivElement>(null)

  async function apply(): Promise<void> {
    setPending(true)
    try {
      await onApply(code.trim())
      setCode('')
      frame.current?.focus()
    } catch {
      // A refused code stays in the field, and the drawer shows the cart's notice.
    }
    setPending(false)
  }

  function remove(): void {
    frame.current?.focus()
    onRemove()
  }

  return (
    <div ref={frame} tabIndex={-1}>
      {applied && !pending ? (
        <p className="code note success">
          <span>
            {kind} <b>{applied}</b>
          </span>
          <Button
            className="link-button"
            aria-label={`Remove ${kind.toLowerCase()}`}
            onClick={remove}
          >
            Remove
          </Button>
        </p>
      ) : (
        <Form className="code" aria-label={kind} onSubmit={apply}>
          <input
            aria-label={`${kind} code`}
            placeholder={`${kind} code`}
            autoComplete="off"
            autoCapitalize="characters"
            value={code}
            onChange={(event) => setCode(event.target.value)}
          />
          <Button type="submit" className="button secondary" inactive={pending || !code.trim()}>
            Apply
          </Button>
        </Form>
      )}
    </div>
  )
}
