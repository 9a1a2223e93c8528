/** The names of the built-in products and collections in the store's second language. */
const FRENCH: Record<string, string> = {
  'Stoneware Mug': 'Tasse en grès',
  'Enamel Bowl': 'Bol émaillé',
  'Cast Iron Skillet': 'Poêle en fonte',
  'Gooseneck Kettle': 'Bouilloire à col de cygne',
  'House Blend Coffee': 'Café maison',
  'Engraved Serving Board': 'Planche gravée',
  'Glass Carafe': 'Carafe en verre',
  'Porcelain Teapot': 'Théière en porcelaine',
  'Canvas Tote': 'Cabas en toile',
  'Linen Shirt': 'Chemise en lin',
  'Wool Socks': 'Chaussettes en laine',
  'Ribbed Beanie': 'Bonnet côtelé',
  'Leather Notebook': 'Carnet en cuir',
  'Pencil Pot Set': 'Pot à crayons garni',
  'Terracotta Planter': 'Pot en terre cuite',
  'Watering Can': 'Arrosoir',
  'Ceramic Table Lamp': 'Lampe en céramique',
  'Merino Throw': 'Plaid en mérinos',
  'Cedar Candle': 'Bougie au cèdre',
  'Ribbed Vase': 'Vase cannelé',
  'Striped Cushion': 'Coussin rayé',
  'Oak Wall Clock': 'Horloge en chêne',
  'Seagrass Basket': 'Panier en jonc de mer',
  'Hillside Art Print': 'Affiche des collines',
  'All Products': 'Tous les produits',
  Kitchen: 'Cuisine',
  Living: 'Salon',
  Wear: 'Vêtements',
  Desk: 'Bureau',
  Garden: 'Jardin',
  Sale: 'Soldes',
}

export function translationsOf(name: string): Record<string, string> | undefined {
  const fr = FRENCH[name]
  return fr ? { fr } : undefined
}
