import type { Calls } from './samples'

export const mediaCalls: Calls = {
  files: {
    generateFileUploadUrl: [['image/png'], ['image/png', { fileName: 'a.png', filePath: '/b' }]],
    getFileDescriptors: [[['a~mv2.png', 'b~mv2.png']]],
    searchFiles: [[{ search: 'mug', mediaTypes: ['IMAGE'], paging: { limit: 5, cursor: 'next' } }]],
  },
}
