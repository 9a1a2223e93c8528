// All of Catalog V1 that loads on first use, as one chunk.
export { readCategories, toCategory } from './categories'
export { readFacets } from './facets'
export { readList } from './list'
export { readProduct } from './read-product'
