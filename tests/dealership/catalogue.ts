/** One motorcycle that can be paid for in every way, with a promotion and a minimum of R$ 17.777,77. */
export async function givenCatalogue(admin) {
  const motorcycle = await admin.post('/motorcycles', {
    crmId: '0042',
    name: 'Urbana 160',
    value: 'R$ 18.990,00',
    useMinValue: true,
    minValue: 17_777.77,
    description: '<p>Freio <strong>ABS</strong><script>alert(1)</script></p>',
  });
  const motorcycleId = motorcycle.id;
  const brand = await admin.post('/cardBrands', { name: 'Aurora', companyId: 1 });
  const tax = await admin.post('/taxes', {
    cardBrandId: brand.id,
    installmentCount: '12',
    rate: '12,5',
    coeficiente: 0,
  });
  const financing = await admin.post('/financings', { name: 'Banco Sul', tc: 850 });
  const term = await admin.post('/financingTerms', {
    financingId: financing.id,
    installment: 36,
    entry: 20,
    coefficient: 0.0412,
  });
  await admin.post(`/financings/${financing.id}/motorcycles`, { motoId: motorcycleId });
  const consortium = await admin.post('/consortiums', { name: 'Rota Certa' });
  const deadline = await admin.post('/consortiumDeadlines', { consortiumId: consortium.id, term: 60 });
  await admin.post('/consortium-motorcycle', {
    motorcycleId,
    consortiumId: consortium.id,
    baseValue: 19_500,
    porcentagem: 100,
    deadlines: [{ id: deadline.id, term: 60, value: '389,90' }],
  });
  const promote = (fields = {}) =>
    admin.post('/motorcycle-promotions', {
      motorcycleId,
      title: 'Mês do motociclista',
      description: 'Capacete de brinde.',
      descriptioSight: 'Emplacamento grátis.',
      imageUrl: 'https://example.test/promo.jpg',
      startDate: '2020-01-01T00:00:00.000Z',
      endDate: '2099-12-31',
      ...fields,
    });
  const promotion = await promote();
  const store = await admin.post('/stores', { name: 'Centro', address: 'Rua A, 1', phone: '(11) 3333-4444' });
  return { motorcycle, brand, tax, financing, term, consortium, deadline, promotion, promote, store };
}
