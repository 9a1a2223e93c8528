import type { ComponentProps, ReactElement } from 'react'

interface ButtonProps extends ComponentProps<'button'> {
  /** Ignores presses. Unlike `disabled`, it lets the button keep the keyboard's focus. */
  inactive?: boolean
}

export function Button({ inactive, onClick, ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="button"
      aria-disabled={inactive || undefined}
      onClick={inactive ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  )
}
