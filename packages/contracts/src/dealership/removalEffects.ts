export const dealershipRemovalEffects = {
  quotesKept: {
    pt: 'Orçamentos que ficam no relatório, sem o nome',
    en: 'Quotes that stay in the report, with no name',
    es: 'Cotizaciones que quedan en el informe, sin el nombre',
  },
  aiConfigurationsOff: {
    pt: 'Configurações de IA que deixam de valer',
    en: 'AI configurations that stop applying',
    es: 'Configuraciones de IA que dejan de aplicarse',
  },
};
