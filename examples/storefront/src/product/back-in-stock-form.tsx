import type { CartItem } from '@handcart/core/storefront'
import { useBackInStock } from '@handcart/react'
import type { ReactElement } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'

export function BackInStockForm({ item }: { item: CartItem }): ReactElement {
  const { request, requested, pending, error } = useBackInStock(item)
  return (
    <Form className="stack notify" onSubmit={(read) => request({ email: read('email') })}>
      <Field
        label="E-mail me when it is back"
        name="email"
        type="email"
        autoComplete="email"
        placeholder="name@example.com"
        required
      />
      <Alert error={error} />
      <div className="row">
        <Button type="submit" className="button secondary" inactive={pending}>
          Notify me
        </Button>
        <p role="status">{requested && !error && 'We will let you know.'}</p>
      </div>
    </Form>
  )
}
