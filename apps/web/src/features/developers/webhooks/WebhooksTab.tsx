import { familyNames, webhooks, type Webhook, type WebhookFamily } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { History, Webhook as WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { useResourceList } from '../../../client/index.ts';
import { ActionIcon, color, DotLabel, ResourcePage, useDates, useTexts } from '../../../ui/index.ts';
import { DeliveriesDialog } from './DeliveriesDialog.tsx';
import { texts } from './texts.ts';
import { WebhookFields } from './WebhookFields.tsx';

const hostOf = ({ url }: Webhook) => new URL(url).host;

export function WebhooksTab() {
  const t = useTexts(texts);
  const [openId, setOpenId] = useState<number>();
  const opened = useResourceList(webhooks).rows?.find(({ id }) => id === openId);

  return (
    <>
      <ResourcePage
        inTab
        resource={webhooks}
        texts={texts}
        icon={<WebhookIcon />}
        nameOf={hostOf}
        columns={[
          { header: t('url'), cell: ({ url }) => url },
          {
            header: t('topics'),
            cell: ({ topics }) =>
              topics.map((topic) => (topic.includes('.') ? topic : t(topic as WebhookFamily))).join(', '),
            wideOnly: true,
          },
          { header: t('state'), cell: (webhook) => <State webhook={webhook} />, width: 240 },
        ]}
        moreActions={(webhook) => (
          <ActionIcon
            label={t('deliveriesOf', { name: hostOf(webhook) })}
            icon={History}
            onClick={() => setOpenId(webhook.id)}
          />
        )}
        draftOf={(webhook) => ({
          url: webhook?.url ?? '',
          topics: webhook?.topics ?? familyNames,
          active: webhook?.active ?? true,
        })}
        fields={WebhookFields}
        onCreated={({ id }) => setOpenId(id)}
      />
      {opened && (
        <DeliveriesDialog webhook={opened} name={hostOf(opened)} onClose={() => setOpenId(undefined)} />
      )}
    </>
  );
}

function State({ webhook: { active, failingSince, stoppedBecause } }: { webhook: Webhook }) {
  const t = useTexts(texts);
  const dates = useDates();
  if (active && !failingSince) return <DotLabel color={color('success.main')} name={t('active')} />;
  const why = active
    ? failingSince && t('since', { when: dates.dateTime(failingSince) })
    : stoppedBecause && t(stoppedBecause);
  return (
    <Box sx={{ py: 1 }}>
      <DotLabel
        color={color(active ? 'warning.main' : 'text.secondary')}
        name={t(active ? 'isFailing' : 'off')}
      />
      <Typography variant="caption" component="div" color="textSecondary">
        {why}
      </Typography>
    </Box>
  );
}
