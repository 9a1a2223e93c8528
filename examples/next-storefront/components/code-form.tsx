import { type FormEvent, type ReactElement, useState } from 'react'

interface CodeFormProps {
  label: string
  applied?: { code: string }
  apply(code: string): Promise<void>
  remove(): Promise<void>
}

/** Takes a coupon or a gift card. A refused code stays in the field, to be corrected. */
export function CodeForm({ label, applied, apply, remove }: CodeFormProps): ReactElement {
  const [code, setCode] = useState('')

  function submit(event: FormEvent): void {
    event.preventDefault()
    // `CartNotices` shows a refusal.
    apply(code).then(
      () => setCode(''),
      () => {},
    )
  }

  if (applied) {
    return (
      <p className="code">
        <span>
          {label} <strong>{applied.code}</strong>
        </span>
        <button type="button" className="link" aria-label={`Remove ${label}`} onClick={remove}>
          Remove
        </button>
      </p>
    )
  }
  return (
    <form className="code" aria-label={label} onSubmit={submit}>
      <input
        aria-label={`${label} code`}
        placeholder={`${label} code`}
        autoComplete="off"
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <button type="submit" className="secondary" disabled={!code.trim()}>
        Apply
      </button>
    </form>
  )
}
