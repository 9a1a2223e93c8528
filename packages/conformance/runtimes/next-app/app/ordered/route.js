export const dynamic = 'force-dynamic'

export const GET = () => Response.json(globalThis.ordered ?? [])
