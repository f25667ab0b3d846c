export const salesRemovalEffects = {
  dealsKept: {
    pt: 'Negócios que ficam no relatório, sem o nome',
    en: 'Deals that stay in the report, with no name',
    es: 'Negocios que quedan en el informe, sin el nombre',
  },
  dealsHandedOver: {
    pt: 'Negócios abertos que passam para você',
    en: 'Open deals that pass to you',
    es: 'Negocios abiertos que pasan a ti',
  },
};
