import { describe, expect, it } from 'vitest'
import { wireCase } from '../../test/merchant'
import { describeCalls, wireClient } from '../../test/wire'
import { files } from './index'

const POST = 'POST /site-media/v1/files'
const search = { mediaTypes: ['IMAGE'], paging: { limit: 5 } }

describe('files', () => {
  describeCalls(files, [
    wireCase(
      'generateFileUploadUrl',
      ['image/png', { fileName: 'a.png' }],
      `${POST}/generate-upload-url`,
      { mimeType: 'image/png', fileName: 'a.png' },
    ),
    wireCase('getFileDescriptors', [['a']], `${POST}/get-files`, { fileIds: ['a'] }),
    wireCase('searchFiles', [search], `${POST}/search`, search),
  ])

  it('refuses a misspelt option by name', async () => {
    await expect(wireClient().use(files).searchFiles({ query: 'a' })).rejects.toThrow('"query"')
  })
})
