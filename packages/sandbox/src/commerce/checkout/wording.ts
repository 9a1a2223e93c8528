import type { Cart } from '../cart/model'

const FRENCH = new Map([
  ['Checkout', 'Paiement'],
  ['Your order', 'Votre commande'],
  ['Your details', 'Vos coordonnées'],
  ['Your note', 'Votre message'],
  ['First name', 'Prénom'],
  ['Last name', 'Nom'],
  ['Address', 'Adresse'],
  ['City', 'Ville'],
  ['Postal code', 'Code postal'],
  ['State or region', 'État ou région'],
  ['Country', 'Pays'],
  ['Delivery', 'Livraison'],
  ['Standard shipping', 'Livraison standard'],
  ['3 to 5 working days', '3 à 5 jours ouvrés'],
  ['Next working day', 'Le jour ouvré suivant'],
  ['Store pickup', 'Retrait en magasin'],
  ['In 2 hours', 'Dans 2 heures'],
  ['The store does not deliver to this address.', 'La boutique ne livre pas à cette adresse.'],
  ['Payment', 'Mode de paiement'],
  ['Pay now', 'Payer maintenant'],
  ['Pay on delivery', 'Payer à la livraison'],
  ['Pay by a transfer that is confirmed later', 'Payer par virement, confirmé plus tard'],
  ['Subtotal', 'Sous-total'],
  ['Tax', 'Taxes'],
  ['Tax, included in the prices', 'Taxes, comprises dans les prix'],
  ['Left to pay', 'Reste à payer'],
  ['Gift card', 'Carte cadeau'],
  ['Charged in the currency of the store', 'Débité dans la devise de la boutique'],
  ['Place order', 'Commander'],
  ['Update totals', 'Recalculer le total'],
  ['Back to cart', 'Retour au panier'],
  ['Continue shopping', 'Continuer mes achats'],
  [
    'This is a sandbox: nothing is charged and nothing ships.',
    'Ceci est un bac à sable : rien n’est débité ni expédié.',
  ],
])

/** Gives English text in the purchase's language, or as it is where there is no translation. */
export type Translate = (english: string) => string

export function translator({ locale }: Cart): Translate {
  return (english) => (locale.language === 'fr' && FRENCH.get(english)) || english
}
