import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { queryOrOptions } from '../../query/shapes'
import { FIELDS } from '../../stores/checked/shapes'
import type { Shape } from '../../values/shape'
import { type BrandsV3Methods, brandsV3 as uncheckedBrandsV3 } from '../brands-v3'
import type { CustomizationChoice, CustomizationInput } from '../customizations-v3'
import {
  type CustomizationsV3Methods,
  customizationsV3 as uncheckedCustomizationsV3,
} from '../customizations-v3'
import type { EntityOptions } from '../entity-calls'
import type { InfoSectionInput } from '../info-sections-v3'
import {
  type InfoSectionsV3Methods,
  infoSectionsV3 as uncheckedInfoSectionsV3,
} from '../info-sections-v3'
import { type RibbonsV3Methods, ribbonsV3 as uncheckedRibbonsV3 } from '../ribbons-v3'

const LABEL: Shape<{ name: string }> = { name: true, $read: 'createdDate' }
const SECTION: Shape<InfoSectionInput> = {
  uniqueName: true,
  title: true,
  description: 'open',
  plainDescription: true,
  $read: 'createdDate',
}
const CHOICE: Shape<CustomizationChoice> = {
  id: true,
  key: true,
  name: true,
  choiceType: true,
  colorCode: true,
  displayImage: 'open',
  defaultAddedPrice: true,
  primaryChoiceIds: true,
  $read: 'id',
}
const CUSTOMIZATION: Shape<CustomizationInput> = {
  name: true,
  customizationType: true,
  customizationRenderType: true,
  freeTextInput: 'open',
  choicesSettings: { choices: CHOICE },
  $read: 'createdDate',
}

/** The brands that Catalog V3 products share. A name is unique, and has up to 50 characters. */
export const brandsV3: Module<BrandsV3Methods> = (context) =>
  checked(uncheckedBrandsV3(context), {
    createBrand: [LABEL],
    getBrand: [true, FIELDS],
    updateBrand: [true, { ...LABEL, revision: true }, FIELDS],
    queryBrands: queryOrOptions<EntityOptions<string>>(FIELDS),
    bulkCreateBrands: [LABEL, { returnEntity: true }],
    bulkUpdateBrands: [
      { brand: { ...LABEL, id: true, revision: true } },
      { returnEntity: true, fields: true },
    ],
    getOrCreateBrand: [true, FIELDS],
    bulkGetOrCreateBrands: [true, FIELDS],
  })

/** The ribbons, such as "New", that Catalog V3 products share. A name has up to 30 characters. */
export const ribbonsV3: Module<RibbonsV3Methods> = (context) =>
  checked(uncheckedRibbonsV3(context), {
    createRibbon: [LABEL],
    getRibbon: [true, FIELDS],
    updateRibbon: [true, { ...LABEL, revision: true }, FIELDS],
    queryRibbons: queryOrOptions<EntityOptions<string>>(FIELDS),
    bulkCreateRibbons: [LABEL, { returnEntity: true }],
    bulkUpdateRibbons: [
      { ribbon: { ...LABEL, id: true, revision: true } },
      { returnEntity: true, fields: true },
    ],
    getOrCreateRibbon: [true, FIELDS],
    bulkGetOrCreateRibbons: [true, FIELDS],
  })

/** The texts, such as a returns policy, that Catalog V3 products share. */
export const infoSectionsV3: Module<InfoSectionsV3Methods> = (context) =>
  checked(uncheckedInfoSectionsV3(context), {
    createInfoSection: [SECTION],
    getInfoSection: [true, FIELDS],
    updateInfoSection: [true, { ...SECTION, revision: true }, FIELDS],
    queryInfoSections: queryOrOptions<EntityOptions<string>>(FIELDS),
    bulkCreateInfoSections: [SECTION, { returnEntity: true }],
    bulkUpdateInfoSections: [
      { infoSection: { ...SECTION, id: true, revision: true } },
      { returnEntity: true, fields: true },
    ],
    getOrCreateInfoSection: [{ fields: true, infoSection: SECTION }],
    bulkGetOrCreateInfoSections: [{ fields: true, infoSections: SECTION }],
  })

/** The options and modifiers that Catalog V3 products share by name. */
export const customizationsV3: Module<CustomizationsV3Methods> = (context) =>
  checked(uncheckedCustomizationsV3(context), {
    createCustomization: [CUSTOMIZATION],
    getCustomization: [true, FIELDS],
    updateCustomization: [true, { ...CUSTOMIZATION, revision: true }, FIELDS],
    queryCustomizations: queryOrOptions<EntityOptions<string>>(FIELDS),
    bulkCreateCustomizations: [CUSTOMIZATION, { returnEntity: true }],
    bulkUpdateCustomizations: [
      { customization: { ...CUSTOMIZATION, id: true, revision: true } },
      { returnEntity: true, fields: true },
    ],
    addCustomizationChoices: [true, CHOICE, FIELDS],
    setCustomizationChoices: [true, CHOICE, FIELDS],
    removeCustomizationChoices: [true, true, { fields: true, revision: true }],
  })
