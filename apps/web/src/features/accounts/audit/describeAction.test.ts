import { auditKindOf, listEndpoints } from '@balcao/contracts';
import { beforeAll, expect, it } from 'vitest';
import { describeAction } from './describeAction.ts';
import { loadWording } from './loadWording.ts';
import type { AuditWording } from './slots.ts';

beforeAll(() =>
  loadWording(Object.values(import.meta.glob<{ wording: AuditWording }>('../../*/auditWording.ts'))),
);

it('has words in wording.ts for every call that the audit log records', () => {
  const recorded = listEndpoints().filter(({ endpoint }) => auditKindOf(endpoint));
  expect(recorded.map(({ name }) => name).filter((name) => describeAction(name, 'pt') === name)).toEqual([]);
  expect(describeAction('queues.remove', 'pt')).toBe('Excluiu a fila');
});
