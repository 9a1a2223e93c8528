import type { ComponentProps, ReactElement } from 'react'

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit(read: (name: string) => string): unknown
}

/** Unlike a form with an `action`, it keeps what was typed when the submission is refused. */
export function Form({ onSubmit, ...rest }: FormProps): ReactElement {
  return (
    <form
      className="stack"
      {...rest}
      onSubmit={(event) => {
        event.preventDefault()
        const data = new FormData(event.currentTarget)
        onSubmit((name) => String(data.get(name) ?? ''))
      }}
    />
  )
}
