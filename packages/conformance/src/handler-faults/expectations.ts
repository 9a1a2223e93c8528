/** Something that the shopper did. The numbers come from one counter, so they give the order. */
export interface Act {
  kind: 'add' | 'logIn' | 'logOut'
  sent: number
  /** When the server handled it. */
  landed?: number
  /** When its response arrived or was lost. */
  ended?: number
  /** The shopper has been told that it succeeded. */
  confirmed?: boolean
  /** The browser had no session when it was sent. */
  first?: boolean
  productId?: string
}

/** Of the logins and logouts that have been confirmed, the one that the server got last holds. */
export function expectsMember(acts: Act[]): boolean {
  const changes = acts.filter(({ kind, confirmed }) => kind !== 'add' && confirmed)
  return changes.sort((a, b) => a.landed - b.landed).at(-1)?.kind === 'logIn'
}

/** The products that must be in the cart once every response is in. */
export function expectedProducts(acts: Act[]): string[] {
  const adds = acts.filter(({ kind }) => kind === 'add')
  const changes = acts.filter(({ kind }) => kind !== 'add')

  function mustStay(add: Act): boolean {
    const since = changes.filter(({ ended }) => ended > add.sent)
    const logouts = since.filter(({ kind, confirmed }) => kind === 'logOut' && confirmed)
    // A logout ends the session that the add went to, unless the add began a new one after it.
    const isAlone = !adds.some((other) => other !== add && other.landed < add.landed)
    if (logouts.some(({ landed }) => !(add.first && isAlone && landed < add.landed))) return false
    const logins = since.filter(({ kind }) => kind === 'logIn')
    // A login moves the lines to the account, even if the browser never hears of it.
    return !logins.length || expectsMember(acts)
  }
  return adds.filter((add) => add.confirmed && mustStay(add)).map(({ productId }) => productId)
}
