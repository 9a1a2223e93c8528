/** Three products in each of the dashboard's layouts, with the columns that they need. */
export const V1_FILE = `handleId,fieldType,name,description,productImageUrl,collection,sku,ribbon,price,surcharge,visible,discountMode,discountValue,inventory,weight,cost,productOptionName1,productOptionType1,productOptionDescription1,productOptionName2,productOptionType2,productOptionDescription2,additionalInfoTitle1,additionalInfoDescription1,customTextField1,customTextCharLimit1,customTextMandatory1,brand
kettle,Product,Café Kettle,"<p>Boils, then whistles.</p>",https://img.example/kettle.jpg;https://img.example/spout.jpg,Kitchen;Gifts,KET-1,New,40.5,,TRUE,PERCENT,10,12,1.25,18,,,,,,,Care,Wipe dry,Engraving,20,FALSE,Ember
apron,Product,Apron,,,Kitchen,,,20,,TRUE,AMOUNT,2.5,InStock,,,Size,DROP_DOWN,S;L,Color,COLOR,#008000:Green,,,,,,
apron,Variant,,,,,AP-S,,,-1,TRUE,,,3,,,,,S,,,#008000:Green,,,,,,
apron,Variant,,,,,AP-L,,,5,TRUE,,,0,,,,,L,,,#008000:Green,,,,,,
candle,Product,Candle,,,,CAN-1,,9,,FALSE,,,OutOfStock,,,Scent,DROP_DOWN,Pine;Fig,,,,,,,,,
`

export const V3_FILE = `handle,fieldType,name,visible,plainDescription,categorySlugs,media,mediaAltText,brand,price,strikethroughPrice,cost,inventory,preOrderEnabled,preOrderMessage,sku,barcode,weight,productOptionName1,productOptionType1,productOptionChoices1,modifierName1,modifierType1,modifierCharLimit1,modifierMandatory1,modifierDescription1
kettle,PRODUCT,Café Kettle,true,"<p>Boils, then whistles.</p>",kitchen;small-gifts,,,Ember,36.45,40.5,18,12,,,KET-1,4006381333931,1.25,,,,Engraving,FREE_TEXT,20,false,What shall it say?
kettle,MEDIA,,,,,https://img.example/kettle.jpg,A red kettle,,,,,,,,,,,,,,,,,,
apron,PRODUCT,Apron,true,,kitchen,,,,,,,,,,,,,Color,SWATCH_CHOICES,#008000:Green;#0000ff:Blue,,,,,
apron,VARIANT,,true,,,,,,16.5,19,,3,,,AP-S,,,Color,SWATCH_CHOICES,Green,,,,,
apron,VARIANT,,true,,,,,,22.5,,,0,true,Ships in May,AP-L,,,Color,SWATCH_CHOICES,Blue,,,,,
candle,PRODUCT,Candle,false,,,,,,9,,,OUT_OF_STOCK,,,CAN-1,,,,,,Scent,TEXT_CHOICES,0,true,Pine;Fig
`
