import type { StoredFailure } from '@balcao/contracts';
import { defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { Flow } from './Flow.ts';

/** It stays until the flow is published again, or dismissed. */
export const flowFailing = defineAlertKind('flowFailing', {
  title: {
    pt: 'Um passo do fluxo {name} falhou',
    en: 'A step of the flow {name} failed',
    es: 'Falló un paso del flujo {name}',
  },
  text: {
    pt: 'Corrija o fluxo e publique-o de novo.',
    en: 'Correct the flow and publish it again.',
    es: 'Corrige el flujo y publícalo de nuevo.',
  },
  link: '/flows',
});

/** Agents read why a flow failed, but only an admin can mend it. */
export async function alertOfFlow({ companyId }: Actor, id: number, failure: StoredFailure): Promise<void> {
  const flow = await Flow.findOne({ where: { companyId, id } });
  if (flow)
    await raiseAlert(flowFailing.name, { companyId, subjectId: id, values: { name: flow.name }, failure });
}
