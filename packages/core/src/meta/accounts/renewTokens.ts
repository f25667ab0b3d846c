// Instagram's token lasts 60 days. Renewing it each week leaves an admin seven to act on a failure.

import { defineAlertKind, setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import { sealSecret } from '../../channels/connections/index.ts';
import type { Channel, Lease } from '../../channels/transport/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { storedField, updateSocialAccount } from './account.ts';
import { storeSocialAccount } from './leasedAccount.ts';

export const tokenNotRenewed = defineAlertKind('tokenNotRenewed', {
  title: {
    pt: 'O token da conexão {name} não foi renovado',
    en: 'The token of the connection {name} was not renewed',
    es: 'El token de la conexión {name} no se renovó',
  },
  text: {
    pt: 'Quando ele expirar, nenhuma resposta sai. O Balcão tenta de novo todo dia. Para resolver agora, gere outro token na Meta e cole-o na conexão.',
    en: 'Once it expires, no reply will leave. Balcão tries again every day. To settle it now, make another token at Meta and paste it into the connection.',
    es: 'Cuando caduque, no saldrá ninguna respuesta. Balcão lo intenta de nuevo cada día. Para resolverlo ahora, genera otro token en Meta y pégalo en la conexión.',
  },
  link: '/connections',
  isWatched: true,
});

export const renewToken = defineJob({
  kind: 'connection',
  name: 'renewToken',
  atOnce: 1,
  tries: 10,
  async run(lease: Lease, _payload: object, channel: Channel) {
    const renewed = await channel.renewToken?.();
    if (!renewed) return;
    await storeSocialAccount(lease, {
      sealedAccessToken: sealSecret(renewed.token),
      tokenExpiresAt: renewed.expiresAt,
      renewAt: fromNow(7 * DAY),
      hasRenewalFailed: false,
    });
  },
  giveUp: (lease) => storeSocialAccount(lease, { hasRenewalFailed: true }),
});

export const watchTokens = defineJob({
  kind: 'recurring',
  name: 'watchTokens',
  every: MINUTE,
  async run() {
    const due = await query<{ id: number; companyId: number }>(sql`
      SELECT id, company_id FROM connections WHERE channel = 'instagram' AND status = 'CONNECTED'
        AND coalesce(${storedField('renewAt')}::timestamptz, '-infinity') <= ${now()} ORDER BY id`);
    for (const connection of due) {
      await updateSocialAccount(connection, { renewAt: fromNow(DAY) });
      await scheduleConnectionJob(connection.id, renewToken, {});
    }

    const failed = await query<AlertCause>(sql`
      SELECT company_id, id AS subject_id, jsonb_build_object('name', name) AS values FROM connections
      WHERE channel = 'instagram' AND status <> 'DISCONNECTED' AND ${storedField('hasRenewalFailed')}::boolean`);
    await setAlerts(tokenNotRenewed.name, failed);
  },
});
