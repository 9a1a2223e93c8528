// All of Catalog V1 that loads on first use, as one chunk.
export { readCategories, toCategory } from './categories'
export { readMatches, toPage } from './list'
export { readProduct } from './read-product'
