import type { Member } from '@handcart/core/identity'
import { useUpdateMember } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'

export function ProfileForm({ member }: { member: Member }): ReactElement {
  const { updateMember, pending, error } = useUpdateMember()
  const [saved, setSaved] = useState(false)
  const { firstName, lastName, phones = [] } = member.contact ?? {}

  async function save(read: (name: string) => string): Promise<void> {
    const contact = {
      firstName: read('firstName'),
      lastName: read('lastName'),
      // The list is replaced whole, and this form shows only its first number.
      phones: [read('phone'), ...phones.slice(1)],
    }
    setSaved(!!(await updateMember({ contact })))
  }

  return (
    <Form onSubmit={save} onChange={() => setSaved(false)}>
      <Field
        label="First name"
        name="firstName"
        autoComplete="given-name"
        defaultValue={firstName}
      />
      <Field label="Last name" name="lastName" autoComplete="family-name" defaultValue={lastName} />
      <Field label="Phone" name="phone" type="tel" autoComplete="tel" defaultValue={phones[0]} />
      <Alert error={error} />
      <div className="row">
        <Button type="submit" inactive={pending}>
          {pending ? 'Saving…' : 'Save'}
        </Button>
        <p role="status">{saved && 'Your details are saved.'}</p>
      </div>
    </Form>
  )
}
