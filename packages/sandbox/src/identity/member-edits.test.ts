import { expect, it } from 'vitest'
import { arrive, errorOf, ME, SEEDED } from '../../test/shopper'

async function asMember() {
  const { sandbox, signIn } = await arrive()
  const { access_token } = await signIn(SEEDED)
  async function send(method, path, body?, authorization = access_token) {
    const response = await sandbox.fetch(`https://www.wixapis.com${path}`, {
      method,
      headers: { authorization, 'wix-site-id': sandbox.siteId },
      body: body && JSON.stringify(body),
    })
    return { status: response.status, body: await response.json() }
  }
  const read = async () => (await send('GET', `${ME}?fieldsets=FULL`)).body.member
  const own = `/members/v1/members/${(await read()).id}`
  return { sandbox, send, read, own, update: (member) => send('PATCH', own, { member }) }
}

it('changes the fields sent, clears those sent empty, and leaves the rest', async () => {
  const { update, read, sandbox } = await asMember()
  sandbox.clock.advance(60_000)
  const { body } = await update({
    contact: { lastName: '', jobTitle: 'Potter' },
    profile: { nickname: 'sammy', title: 'Dr' },
    privacyStatus: 'PUBLIC',
  })
  expect(body.member).toEqual(await read())
  expect(body.member).toMatchObject({
    contact: { firstName: 'Sam', jobTitle: 'Potter' },
    profile: { nickname: 'sammy', title: 'Dr' },
    privacyStatus: 'PUBLIC',
  })
  expect(body.member.contact.lastName).toBeUndefined()
  expect(body.member.updatedDate > body.member.createdDate).toBe(true)
})

it('replaces a list whole, ignores an empty one, and empties it by DELETE', async () => {
  const { update, read, send, own } = await asMember()
  await update({ contact: { phones: ['1', '2'], addresses: [{ city: 'Albany' }] } })
  await update({ contact: { phones: ['3'], addresses: [] } })
  const addresses = [{ id: expect.any(String), city: 'Albany' }]
  expect((await read()).contact).toMatchObject({ phones: ['3'], addresses })
  const { body } = await send('DELETE', `${own}/phones`)
  expect(body.member.contact).toMatchObject({ phones: [], addresses })
  expect((await send('DELETE', `${own}/addresses`)).body.member.contact.addresses).toEqual([])
})

it('refuses a bad field by name, and then changes nothing', async () => {
  const { update, read } = await asMember()
  const answer = await update({ contact: { firstName: 'X', addresses: [{ country: 'Utopia' }] } })
  expect(errorOf(answer)).toEqual([400, 'member.contact.addresses[0].country'])
  expect((await read()).contact.firstName).toBe('Sam')
})

it('lets the merchant edit another member, and no shopper', async () => {
  const { sandbox, send } = await asMember()
  const other = `/members/v1/members/${sandbox.members.add({ email: 'ada@example.com' }).id}`
  const body = { member: { contact: { firstName: 'Ada' } } }
  expect((await send('PATCH', other, body)).status).toBe(403)
  expect((await send('DELETE', `${other}/phones`)).status).toBe(403)
  expect((await send('PATCH', other, body, sandbox.apiKey)).status).toBe(200)
  expect((await send('PATCH', `${other}0`, body, sandbox.apiKey)).status).toBe(404)
})
