// workerd takes every named export for an entry point, so only the default one goes on.
export { default } from './shop.js'
