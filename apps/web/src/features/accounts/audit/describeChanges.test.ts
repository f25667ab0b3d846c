import { api, auditKindOf, type Endpoint } from '@balcao/contracts';
import { beforeAll, expect, it } from 'vitest';
import type { z } from 'zod';
import { describeChanges, wordsForField } from './describeChanges.ts';
import { loadWording } from './loadWording.ts';
import type { AuditWording } from './slots.ts';

beforeAll(() =>
  loadWording(Object.values(import.meta.glob<{ wording: AuditWording }>('../../*/auditWording.ts'))),
);

const NEVER_LISTED = /^(id|companyId|createdAt|updatedAt|revision|qrcode|downReason|settings)$/;

it('has words in fieldWording.ts for every field whose changes the audit log records', () => {
  const fields = Object.entries<Record<string, Endpoint>>(api)
    .filter(([group, { show }]) => show && group !== 'contactListItems')
    .flatMap(([, { show, update }]) =>
      update && auditKindOf(update) && update.output === show?.output
        ? Object.keys((update.output as z.ZodObject).shape)
        : [],
    );
  expect(fields).toContain('useCampaigns');
  expect(fields.filter((field) => !NEVER_LISTED.test(field) && !wordsForField(field))).toEqual([]);
});

it('puts fields and choices in words, and leaves typed text as it is', () => {
  const changes = [
    { field: 'useCampaigns', from: 'true', to: 'false' },
    { field: 'planId', from: '2', to: '3' },
    { field: 'plan', from: 'Prata', to: 'Ouro' },
    { field: 'profile', from: 'user', to: 'admin' },
    { field: 'name', from: 'user', to: 'admin' },
    { field: 'schedules', from: '', to: '{"weekdayEn":"monday"}' },
  ];
  expect(describeChanges(changes, 'pt')).toEqual([
    'Campanhas: Sim → Não',
    'Plano: Prata → Ouro',
    'Perfil: Atendente → Administrador',
    'Nome: user → admin',
    'Horários: alterado',
  ]);
});
