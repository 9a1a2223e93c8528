import { expect, it } from 'vitest'
import { failureOf, openShop } from '../../test/shop'
import { members, updateCurrentMember } from './index'

async function memberWithDetails() {
  const shop = await openShop()
  const client = shop.shopper()
  await shop.logIn(client)
  const saved = await updateCurrentMember(client, {
    contact: {
      firstName: ' Ada ',
      phones: ['555 0100\n', ''],
      addresses: [
        { city: 'Albany ', country: 'us', streetAddress: { name: ' Elm St ' } },
        { id: 'blank', city: ' ', streetAddress: { name: ' ', number: '' } },
      ],
    },
  })
  const read = () => client.use(members).getCurrentMember({ fieldsets: ['FULL'] })
  return { ...shop, client, saved, read }
}

it('saves what a form gives, without its spaces and blank rows', async () => {
  const { saved, read } = await memberWithDetails()
  expect(saved).toEqual(await read())
  expect(saved.contact).toMatchObject({
    firstName: 'Ada',
    lastName: 'Shopper',
    phones: ['555 0100'],
    addresses: [{ city: 'Albany', country: 'US', streetAddress: { name: 'Elm St' } }],
  })
})

it.each([
  [{ phones: [' '] }, [0, 1]],
  [{ addresses: [] }, [1, 0]],
  [{ phones: [], addresses: [{ city: '' }] }, [0, 0]],
  [{ lastName: '' }, [1, 1]],
])('after %j, has %j phones and addresses', async (contact, counts) => {
  const { client } = await memberWithDetails()
  const { phones, addresses } = (await updateCurrentMember(client, { contact })).contact
  expect([phones.length, addresses.length]).toEqual(counts)
})

it('deletes nothing when the update is refused', async () => {
  const { client, read } = await memberWithDetails()
  const contact = { phones: [], addresses: [{ country: 'Utopia' }] }
  expect((await failureOf(updateCurrentMember(client, { contact }))).message).toContain('country')
  expect((await read()).contact.phones).toEqual(['555 0100'])
})

it('rejects for a guest', async () => {
  const client = (await openShop()).shopper()
  expect((await failureOf(updateCurrentMember(client, {}))).status).toBe(403)
})
