import { describe, expect, it } from 'vitest'
import { openBackOffice, outcomesOf, STORES } from '../../../../test/back-office'
import { errorOf } from '../../../../test/catalog'

describe('brands, ribbons and info sections', () => {
  it('are unique by name, and got or created', async () => {
    const { merchant, get } = await openBackOffice()
    const brands = [{ name: 'Acme' }, { name: 'Fieldwork' }]
    expect(outcomesOf((await merchant(`${STORES}/bulk/brands/create`, { brands })).body)).toEqual([
      true,
      'ALREADY_EXISTS',
    ])
    const { results } = (
      await merchant(`${STORES}/bulk/ribbons/get-or-create`, {
        ribbonNames: ['Bestseller', 'Hot', 'Hot'],
      })
    ).body
    expect(results[0].item).toMatchObject((await get('stoneware-mug')).ribbon)
    expect(results[1].item.id).toBe(results[2].item.id)
    const obtain = (infoSection) =>
      merchant(`${STORES}/info-sections/get-or-create`, { infoSection })
    expect(errorOf(await obtain({ uniqueName: 'returns' }))).toEqual([
      428,
      'INFO_SECTION_CREATION_FAILED',
    ])
    expect(
      (await obtain({ uniqueName: 'returns', title: 'Returns' })).body.infoSection.revision,
    ).toBe('1')
  })

  it('change in their products, which keep the id of a deleted brand only', async () => {
    const { send, get, update, listen } = await openBackOffice()
    const {
      brand,
      ribbon,
      infoSections: [care],
    } = await get('stoneware-mug')
    await send('PATCH', `${STORES}/info-sections/${care.id}`, {
      infoSection: { revision: '1', title: 'Washing' },
    })
    const events = listen()
    await send('DELETE', `${STORES}/brands/${brand.id}`)
    await send('DELETE', `${STORES}/ribbons/${ribbon.id}`)
    expect((await events()).map(({ type }) => type)).toEqual([
      'wix.stores.catalog.v3.brand_deleted',
      'wix.stores.catalog.v3.ribbon_deleted',
    ])
    const mug = await get('stoneware-mug')
    expect([mug.brand, mug.ribbon, mug.infoSections[0].title]).toEqual([
      { id: brand.id },
      undefined,
      'Washing',
    ])
    expect((await update('stoneware-mug', mug)).status).toBe(200)
  })
})

describe('customizations', () => {
  const PATH = `${STORES}/customizations`

  it('are listed for shoppers with the ids that products have', async () => {
    const { visitor, get } = await openBackOffice()
    const query = { filter: { customizationType: 'PRODUCT_OPTION' } }
    const { customizations } = (await visitor(`${PATH}/query`, { query })).body
    const [color] = (await get('enamel-bowl')).options
    expect(customizations.map(({ name }) => name).sort()).toEqual(['Color', 'Size'])
    expect(customizations.find(({ id }) => id === color.id).choicesSettings.choices).toContainEqual(
      expect.objectContaining({ id: color.choicesSettings.choices[0].choiceId, name: 'Red' }),
    )
  })

  it('cannot lose an option or a choice that is in use, but can rename them', async () => {
    const { merchant, send, get } = await openBackOffice()
    const [{ id }] = (await get('linen-shirt')).options
    const added = await merchant(`${PATH}/${id}/add-choices`, {
      choices: [{ name: 'XL', choiceType: 'CHOICE_TEXT' }],
    })
    const { choices } = added.body.customization.choicesSettings
    const remove = ({ id: choiceId }) =>
      merchant(`${PATH}/${id}/remove-choices`, { choiceIds: [choiceId] })
    expect(errorOf(await remove(choices[0]))).toEqual([428, 'CHOICE_ASSIGNED_TO_PRODUCT'])
    expect((await remove(choices.pop())).status).toBe(200)
    expect((await send('DELETE', `${PATH}/${id}`)).status).toBe(428)
    await merchant(`${PATH}/${id}/set-choices`, {
      choices: choices.map((each) => ({ ...each, name: `${each.name.toLowerCase()}.` })),
    })
    await send('PATCH', `${PATH}/${id}`, { customization: { revision: '4', name: 'Cut' } })
    expect(
      (await get('linen-shirt')).variantsInfo.variants[0].choices[0].optionChoiceNames,
    ).toMatchObject({ optionName: 'Cut', choiceName: 's.' })
  })

  it('take a deleted modifier off its products', async () => {
    const { send, get } = await openBackOffice()
    await send('DELETE', `${PATH}/${(await get('cedar-candle')).modifiers[0].id}`)
    expect((await get('cedar-candle')).modifiers).toEqual([])
  })
})

it('imports a media file, which is pending at first and can be attached', async () => {
  const { merchant, sandbox, update, get, open } = await openBackOffice()
  const { file } = (
    await merchant('/site-media/v1/files/import', { url: 'https://pictures.example/a.jpg' })
  ).body
  expect(file).toMatchObject({ displayName: 'a.jpg', operationStatus: 'PENDING' })
  await update('canvas-tote', { media: { itemsInfo: { items: [{ id: file.id }] } } })
  expect((await open((await get('canvas-tote')).media.main.image.url)).status).toBe(200)
  sandbox.clock.advance(1000)
  expect(
    (await merchant(`/site-media/v1/files/get-file-by-id?fileId=${file.id}`)).body.file
      .operationStatus,
  ).toBe('READY')
})
