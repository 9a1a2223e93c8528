import { checked } from '../http/checked'
import type { Module } from '../http/module'
import { CURSOR_PAGING } from '../query/shapes'
import type { CursorPaging } from '../query/types'

type MediaType =
  'UNKNOWN' | 'IMAGE' | 'VIDEO' | 'AUDIO' | 'DOCUMENT' | 'VECTOR' | 'ARCHIVE' | 'MODEL3D' | 'OTHER'

/** A file in the site's media library. A draft's `images` take its `id`. */
export interface FileDescriptor {
  id: string
  displayName?: string
  url?: string
  mediaType?: MediaType
  /** A file can be used once it is `READY`. */
  operationStatus?: 'PENDING' | 'READY' | 'FAILED'
}

export interface FilesMethods {
  /** Gives a URL to `PUT` one file's bytes to, without credentials. That answers with `{ file }`. */
  generateFileUploadUrl(
    mimeType: string,
    options?: { fileName?: string; filePath?: string },
  ): Promise<{ uploadUrl?: string }>
  /** Up to 100 files. */
  getFileDescriptors(fileIds: string[]): Promise<{ files?: FileDescriptor[] }>
  /** The files of every folder, the newest first, up to 100 at a time. */
  searchFiles(options?: {
    search?: string
    mediaTypes?: MediaType[]
    paging?: CursorPaging
  }): Promise<{ files?: FileDescriptor[]; nextCursor?: { cursors?: { next?: string } } }>
}

/** The site's media library. The key needs the permission to manage the Media Manager. */
export const files: Module<FilesMethods> = ({ service }) => {
  const { read, post } = service('siteMedia')
  const methods: FilesMethods = {
    generateFileUploadUrl: (mimeType, options) =>
      post('/v1/files/generate-upload-url', { body: { mimeType, ...options } }),
    getFileDescriptors: (fileIds) => read('/v1/files/get-files', { body: { fileIds } }),
    searchFiles: (options) => read('/v1/files/search', { body: { ...options } }),
  }
  return checked(methods, {
    generateFileUploadUrl: [true, { fileName: true, filePath: true }],
    searchFiles: [{ search: true, mediaTypes: true, paging: CURSOR_PAGING }],
  })
}
