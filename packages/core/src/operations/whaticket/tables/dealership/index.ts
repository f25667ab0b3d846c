import { z } from 'zod';
import { sanitise } from '../../../../dealership/index.ts';
import { query, sql } from '../../../../infra/database/index.ts';
import type { Mapping, Row } from '../../../moveIn/index.ts';

// We know these only by the fields of their screens, so a table comes only if it has them under those names.

const described = (row: Row) => ({
  name: row.text('name'),
  description: row.text('description'),
  active: row.flag('active', true),
});

const motorcycles: Mapping = {
  table: 'Motorcycles',
  alsoCalled: ['Motos'],
  into: 'motorcycles',
  needs: ['id', 'crmId', 'name', 'value'],
  convert: (row) => ({
    ...described(row),
    crm_id: row.text('crmId'),
    value: row.number('value'),
    min_value: row.number('minValue'),
    use_min_value: row.flag('useMinValue') && row.number('minValue') !== null,
    description: sanitise(row.text('description')),
    full_description: sanitise(row.text('fullDescription')),
  }),
};

const cardBrands: Mapping = {
  table: 'CardBrands',
  into: 'card_brands',
  needs: ['id', 'name'],
  convert: described,
};

const taxes: Mapping = {
  table: 'Taxes',
  into: 'taxes',
  needs: ['installmentCount', 'rate', 'coeficiente', 'cardBrandId'],
  refers: { cardBrandId: 'CardBrands' },
  owner: ['cardBrandId'],
  convert: (row) => ({
    card_brand_id: row.parent('cardBrandId').id,
    installment_count: row.count('installmentCount'),
    rate: row.number('rate'),
    coeficiente: row.number('coeficiente'),
  }),
};

const consortiums: Mapping = {
  table: 'Consortiums',
  into: 'consortiums',
  needs: ['id', 'name'],
  convert: described,
};

const deadlines: Mapping = {
  table: 'ConsortiumDeadlines',
  into: 'consortium_deadlines',
  needs: ['id', 'term', 'consortiumId'],
  refers: { consortiumId: 'Consortiums' },
  owner: ['consortiumId'],
  convert: (row) => ({
    consortium_id: row.parent('consortiumId').id,
    term: row.count('term'),
    contemplations: row.count('contemplations', 1),
    participants: row.count('participants', 100),
    due_date: row.day('dueDate'),
    admin_fee: row.number('adminFee') ?? 10,
    reserve_fund: row.number('reserveFund') ?? 5,
    insurance: row.number('insurance') ?? 3,
  }),
};

const pricedTerms = z.array(z.object({ term: z.coerce.number().int(), value: z.coerce.number() }));

const consortiumLinks: Mapping = {
  table: 'ConsortiumMotorcycles',
  alsoCalled: ['ConsortiumMotorcycle'],
  into: 'consortium_motorcycles',
  needs: ['consortiumId', 'motorcycleId', 'baseValue'],
  refers: { consortiumId: 'Consortiums', motorcycleId: 'Motorcycles' },
  owner: ['consortiumId'],
  convert: (row) => ({
    consortium_id: row.parent('consortiumId').id,
    motorcycle_id: row.parent('motorcycleId').id,
    base_value: row.number('baseValue'),
    porcentagem: row.number('porcentagem'),
  }),

  /** Their prices may be here, as JSON, or in the table that follows. */
  async afterInsert(rows) {
    for (const row of rows) {
      for (const { term, value } of pricedTerms.safeParse(row.json('deadlines')).data ?? []) {
        const priced = await query(sql`
          INSERT INTO consortium_motorcycle_deadlines (company_id, consortium_motorcycle_id, consortium_deadline_id, value)
          SELECT company_id, ${row.fields?.id}, id, ${value} FROM consortium_deadlines
          WHERE consortium_id = ${row.fields?.consortium_id} AND term = ${term} ON CONFLICT DO NOTHING RETURNING value`);
        if (priced.length === 0) row.change('it prices a term that its consortium lacks, which was dropped');
      }
    }
  },
};

const consortiumPrices: Mapping = {
  table: 'ConsortiumMotorcycleDeadlines',
  into: 'consortium_motorcycle_deadlines',
  needs: ['consortiumMotorcycleId', 'consortiumDeadlineId', 'value'],
  key: ['consortium_motorcycle_id', 'consortium_deadline_id'],
  refers: { consortiumMotorcycleId: 'ConsortiumMotorcycles', consortiumDeadlineId: 'ConsortiumDeadlines' },
  owner: ['consortiumMotorcycleId'],
  convert: (row) => ({
    consortium_motorcycle_id: row.parent('consortiumMotorcycleId').id,
    consortium_deadline_id: row.parent('consortiumDeadlineId').id,
    value: row.number('value'),
  }),
};

const financings: Mapping = {
  table: 'Financings',
  into: 'financings',
  needs: ['id', 'name'],
  convert: (row) => ({ ...described(row), tc: row.number('tc') }),
};

const financingTerms: Mapping = {
  table: 'FinancingTerms',
  into: 'financing_terms',
  needs: ['installment', 'entry', 'coefficient', 'financingId'],
  refers: { financingId: 'Financings' },
  owner: ['financingId'],
  convert: (row) => ({
    financing_id: row.parent('financingId').id,
    installment: row.count('installment'),
    entry: row.number('entry'),
    coefficient: row.number('coefficient'),
  }),
};

const financingLinks: Mapping = {
  table: 'FinancingMotorcycles',
  alsoCalled: ['MotorcycleFinancings'],
  into: 'financing_motorcycles',
  needs: ['financingId'],
  key: ['financing_id', 'motorcycle_id'],
  refers: { financingId: 'Financings', motorcycleId: 'Motorcycles', motoId: 'Motorcycles' },
  owner: ['financingId'],
  convert: (row) => ({
    financing_id: row.parent('financingId').id,
    motorcycle_id: row.parent(row.has('motoId') ? 'motoId' : 'motorcycleId').id,
  }),
};

const promotions: Mapping = {
  table: 'MotorcyclePromotions',
  into: 'motorcycle_promotions',
  needs: ['title', 'motorcycleId', 'startDate', 'endDate'],
  refers: { motorcycleId: 'Motorcycles' },
  owner: ['motorcycleId'],
  convert: (row) => ({
    motorcycle_id: row.parent('motorcycleId').id,
    title: row.text('title'),
    description: row.text('description'),
    descriptio_sight: row.text('descriptioSight'),
    image_url: z.httpUrl().safeParse(row.text('imageUrl')).data ?? '',
    start_date: row.day('startDate'),
    end_date: row.day('endDate'),
    active: row.flag('active', true),
  }),
};

export const dealership = [
  motorcycles,
  cardBrands,
  taxes,
  consortiums,
  deadlines,
  consortiumLinks,
  consortiumPrices,
  financings,
  financingTerms,
  financingLinks,
  promotions,
];
