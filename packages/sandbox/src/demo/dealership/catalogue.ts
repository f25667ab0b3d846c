/** Every brand here is invented. */
export const models = [
  {
    crmId: 'AR-125',
    name: 'Aruã Urbana 125',
    value: 14_500,
    about: 'Leve e econômica, para o dia a dia.',
    cc: 124,
    brakes: 'combinados',
  },
  {
    crmId: 'AR-160',
    name: 'Aruã Urbana 160',
    value: 17_990,
    about: 'Faz perto de 40 km por litro.',
    cc: 162,
    brakes: 'ABS na dianteira',
  },
  {
    crmId: 'AR-S15',
    name: 'Aruã Brisa 150',
    value: 16_490,
    about: 'Scooter automática, com porta-capacete.',
    cc: 149,
    brakes: 'combinados',
  },
  {
    crmId: 'TP-160',
    name: 'Tapirá Trilha 160',
    value: 19_900,
    about: 'Suspensão alta para asfalto e terra.',
    cc: 162,
    brakes: 'ABS na dianteira',
  },
  {
    crmId: 'TP-300',
    name: 'Tapirá Trilha 300',
    value: 24_900,
    about: 'Para viajar com garupa e bagagem.',
    cc: 293,
    brakes: 'ABS nas duas rodas',
  },
  {
    crmId: 'VN-500',
    name: 'Ventura Serra 500',
    value: 38_750,
    about: 'Dois cilindros e painel digital.',
    cc: 471,
    brakes: 'ABS nas duas rodas',
  },
];

/** For each number of instalments, the rate on the whole amount. */
export const cardRates = {
  Aurora: { 3: '0', 6: '6.9', 12: '12.5', 18: '18.9' },
  Cruzeiro: { 6: '7.4', 10: '11.2' },
};

export const banks = [
  { name: 'Banco Ipê', tc: '850.00', monthly: 0.0189, entry: '20', counts: [24, 36, 48] },
  { name: 'Financeira Farol', tc: '690.00', monthly: 0.0239, entry: '0', counts: [36, 48] },
];

export const consortium = {
  name: 'Rota Certa',
  description: 'Sorteio e lance todo mês.',
  terms: [36, 60, 80],
  fees: 1.18,
};
