export { getClient, runWithClient } from './ambient-client'
