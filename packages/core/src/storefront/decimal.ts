export * from '../ecom/decimal'
