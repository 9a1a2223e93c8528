import { expect, it } from 'vitest'
import { openBackOffice, productOf, variantOf } from '../../../../test/back-office'

const visibilityOf = ({ visible, variantsInfo }) => [visible, variantsInfo.variants[0].visible]
const withVariant =
  (fields) =>
  ({ visible, variantsInfo }) => ({
    visible,
    variantsInfo: { variants: [{ ...variantsInfo.variants[0], ...fields }] },
  })

it('shows the default variant of a product that was created hidden', async () => {
  const { create, update, get } = await openBackOffice()
  await create(productOf('Cap', { visible: false }, [variantOf('9', { visible: false })]))
  await update('cap', { visible: true })
  expect(visibilityOf(await get('cap'))).toEqual([true, true])
})

it('gives a product the visibility that is set on its default variant', async () => {
  const { update, get, runJob } = await openBackOffice()
  await update('canvas-tote', withVariant({ visible: false }))
  expect(visibilityOf(await get('canvas-tote'))).toEqual([false, false])
  await update('canvas-tote', withVariant({ visible: undefined }))
  expect(visibilityOf(await get('canvas-tote'))).toEqual([false, false])
  await runJob('products/update-variants-by-filter', {
    filter: { slug: 'canvas-tote' },
    variant: { visible: true },
  })
  expect(visibilityOf(await get('canvas-tote'))).toEqual([true, true])
})

it('leaves the variants of a product with options alone', async () => {
  const { update, get } = await openBackOffice()
  await update('enamel-bowl', { visible: false })
  expect(visibilityOf(await get('enamel-bowl'))).toEqual([false, true])
})
