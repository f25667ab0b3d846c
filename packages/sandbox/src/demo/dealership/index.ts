import {
  aiConfigurationService,
  cardBrandService,
  consortiumDeadlineService,
  consortiumService,
  DAY,
  financingService,
  financingTermService,
  fromNow,
  linkConsortium,
  motorcycleService,
  promotionService,
  setFinanced,
  taxService,
  type UserActor,
} from '@balcao/core';
import type { DemoCompany } from '../company.ts';
import { banks, cardRates, consortium, models } from './catalogue.ts';
import { storePastQuotes } from './storePastQuotes.ts';

const dayFromNow = (days: number) =>
  fromNow(days * DAY)
    .toISOString()
    .slice(0, 10);

export async function seedDealership(company: DemoCompany): Promise<void> {
  const { admin } = company.staff;
  const motorcycles = [];
  for (const { crmId, name, value, about, cc, brakes } of models) {
    const { id } = await motorcycleService.create(admin, {
      crmId,
      name,
      value: value.toFixed(2),
      useMinValue: true,
      minValue: (value - 900).toFixed(2),
      description: `<p>${about}</p>`,
      fullDescription: `<ul><li><p><strong>Motor:</strong> ${cc} cm³</p></li><li><p><strong>Freios:</strong> ${brakes}</p></li></ul>`,
    });
    motorcycles.push({ id, value });
    if (name.endsWith('160'))
      await promotionService.create(admin, {
        motorcycleId: id,
        title: name.includes('Urbana') ? 'Mês da Urbana' : 'Feirão de sábado',
        description: 'Capacete e primeira revisão de brinde.',
        descriptioSight: 'À vista, o emplacamento é por nossa conta.',
        imageUrl: 'https://example.test/promocao.jpg',
        startDate: dayFromNow(-10),
        endDate: dayFromNow(45),
      });
  }
  await addFeeTables(admin, motorcycles);
  await aiConfigurationService.create(admin, {
    titulo: 'Documentos para financiar',
    modulo: 'Financiamento à Vista',
    prompt: 'Crédito',
    descricaoPrompt:
      'Para a análise de crédito, peça CNH e comprovantes de residência e de renda. A resposta sai em um dia útil.',
    queueId: company.queues.sales,
  });
  await storePastQuotes(company);
}

async function addFeeTables(admin: UserActor, motorcycles: { id: number; value: number }[]): Promise<void> {
  for (const [name, rates] of Object.entries(cardRates)) {
    const { id: cardBrandId } = await cardBrandService.create(admin, { name });
    for (const [count, rate] of Object.entries(rates))
      await taxService.create(admin, {
        cardBrandId,
        installmentCount: Number(count),
        rate,
        coeficiente: '0',
      });
  }
  for (const { name, tc, monthly, entry, counts } of banks) {
    const { id: financingId } = await financingService.create(admin, { name, tc });
    for (const installment of counts) {
      const coefficient = (monthly / (1 - (1 + monthly) ** -installment)).toFixed(5);
      await financingTermService.create(admin, { financingId, installment, entry, coefficient });
    }
    for (const { id } of motorcycles) await setFinanced(admin, { financingId, motorcycleId: id }, true);
  }
  const { terms, fees, ...label } = consortium;
  const { id: consortiumId } = await consortiumService.create(admin, label);
  const deadlines = [];
  for (const term of terms)
    deadlines.push(await consortiumDeadlineService.create(admin, { consortiumId, term }));
  for (const { id: motorcycleId, value } of motorcycles)
    await linkConsortium(admin, {
      consortiumId,
      motorcycleId,
      baseValue: value.toFixed(2),
      porcentagem: '100',
      deadlines: deadlines.map(({ id, term }) => ({ id, value: ((value * fees) / term).toFixed(2) })),
    });
}
