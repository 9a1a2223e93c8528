/** Our modules that are a part of an official one, or an official one under another name. */
const NAMESAKES = {
  productReads: 'products',
  productsV3Admin: 'productsV3',
  categoriesAdmin: 'categories',
}

/** The official namespace that one of our modules answers to. */
export function namesakeOf(module: string): string {
  return NAMESAKES[module] ?? module
}
