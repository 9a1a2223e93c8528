// What a phone app imports. `react-native.test.ts` bundles it.
export * from '../src/identity/index'
export * from '../src/index'
export * from '../src/storefront/index'
