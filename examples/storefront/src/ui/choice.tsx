import type { ComponentProps, ReactElement } from 'react'

interface ChoiceProps extends ComponentProps<'input'> {
  /** A CSS colour, for a swatch. */
  color?: string
}

/** A radio button or checkbox that looks like a button. */
export function Choice({ color, className, children, ...input }: ChoiceProps): ReactElement {
  return (
    <label className={`choice ${className ?? ''}`}>
      <input type="radio" {...input} />
      {color && <span className="swatch" style={{ backgroundColor: color }} />}
      {children}
    </label>
  )
}
