import { defineAlertKind, setAlerts } from '../../accounts/alerts/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { MINUTE } from '../../infra/runtime/index.ts';

export const apiKeysHeld = defineAlertKind('apiKeysHeld', {
  title: { pt: 'Há chaves de API pausadas', en: 'API keys are paused', es: 'Hay claves de API en pausa' },
  text: {
    pt: 'Um backup foi restaurado, e alguma pode ter sido revogada depois dele. Retome as que ainda valem, e exclua as outras.',
    en: 'A backup was restored, and some may have been revoked after it. Resume those that are still good, and delete the others.',
    es: 'Se restauró una copia, y alguna puede haberse revocado después. Reanuda las que siguen valiendo, y elimina las demás.',
  },
  link: '/messages-api?tab=keys',
  isWatched: true,
});

export const alertOfHeldKeys = defineJob({
  kind: 'recurring',
  name: 'alertOfHeldKeys',
  every: MINUTE,
  run: async () =>
    setAlerts(
      apiKeysHeld.name,
      await query<{ companyId: number }>(sql`SELECT DISTINCT company_id FROM api_keys WHERE is_held`),
    ),
});
