import type { Member } from '@handcart/core/identity'
import { useUpdateMember } from '@handcart/react'
import { type ComponentProps, type ReactElement, useState } from 'react'
import { Alert } from '../ui/alert'
import { Button } from '../ui/button'
import { Field } from '../ui/field'
import { Form } from '../ui/form'

type Details = Partial<Record<'firstName' | 'lastName' | 'phone', string>>

/**
 * It holds and sends only what the shopper has edited. The other fields follow the member, so a
 * save never undoes a change that was made in another tab.
 */
export function ProfileForm({ member }: { member: Member }): ReactElement {
  const { updateMember, pending, error } = useUpdateMember()
  const [edits, setEdits] = useState<Details>({})
  const [saved, setSaved] = useState(false)
  const { firstName, lastName, phones = [] } = member.contact ?? {}
  const shown: Details = { firstName, lastName, phone: phones[0], ...edits }

  const bind = (name: keyof Details): ComponentProps<'input'> => ({
    name,
    value: shown[name] ?? '',
    onChange({ target }) {
      setEdits({ ...edits, [name]: target.value })
      setSaved(false)
    },
  })

  async function save(): Promise<void> {
    const { phone, ...names } = edits
    // The list is replaced whole, and this form shows only its first number.
    const contact = phone === undefined ? names : { ...names, phones: [phone, ...phones.slice(1)] }
    if (Object.keys(contact).length && !(await updateMember({ contact }))) return
    // What was typed during the save stays.
    setEdits((latest) => (latest === edits ? {} : latest))
    setSaved(true)
  }

  return (
    <Form onSubmit={save}>
      <Field label="First name" autoComplete="given-name" {...bind('firstName')} />
      <Field label="Last name" autoComplete="family-name" {...bind('lastName')} />
      <Field label="Phone" type="tel" autoComplete="tel" {...bind('phone')} />
      <Alert error={error} />
      <div className="row">
        <Button type="submit" inactive={pending}>
          {pending ? 'Saving…' : 'Save'}
        </Button>
        <p role="status">{saved && !Object.keys(edits).length && 'Your details are saved.'}</p>
      </div>
    </Form>
  )
}
