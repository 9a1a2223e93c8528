import { describe, expect, it } from 'vitest'
import { openManager, shirt, VERSIONS } from '../../../test/manager'

describe.each(VERSIONS)('pictures on %s', (version) => {
  it('keeps imported pictures when they move or others come and go', async () => {
    const { manager, draftOf, writesOf } = await openManager(version)
    await manager.sync([shirt])
    const [front, back] = (await draftOf('Shirt_1')).images
    const edit = {
      handle: 'Shirt_1',
      images: [shirt.images[1], 'https://cdn.example/side.jpg', shirt.images[1]],
    }
    await manager.sync([edit])
    const { images } = await draftOf('Shirt_1')
    expect(images).toEqual([back, expect.any(String)])
    expect(images).not.toContain(front)
    expect(await writesOf(() => manager.sync([edit]))).toEqual([])
  })

  it('keeps videos and the pictures of choices when a gallery is turned round', async () => {
    const { manager, client, exported } = await openManager(version, {})
    // V1's reads answer on both versions.
    const links = async () =>
      (await client.products.queryProducts().find()).items.map(({ media, productOptions }) => ({
        media: media.items.map(({ id }) => id).sort(),
        choices: productOptions.flatMap(({ choices }) =>
          choices.map((choice) => choice.media?.items.map(({ id }) => id).sort()),
        ),
      }))
    const before = await links()
    const drafts = (await exported()).map(({ handle, images }) => ({
      handle,
      images: images.toReversed(),
    }))
    const { failed, updated } = await manager.sync(drafts)
    expect(failed).toEqual([])
    expect(updated).not.toEqual([])
    expect(await links()).toEqual(before)
  })

  it('replaces pictures that choices show', async () => {
    const { manager, exported, writesOf } = await openManager(version, {})
    const drafts = (await exported()).map(({ handle }) => ({ handle, images: shirt.images }))
    expect((await manager.sync(drafts)).failed).toEqual([])
    expect(await writesOf(() => manager.sync(drafts))).toEqual([])
  })
})
