import { api, campaigns, type Campaign } from '@balcao/contracts';
import { Button } from '@mui/material';
import { ChartNoAxesColumn, Pencil, Plus, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, navigate, refetchResource } from '../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  Page,
  ResourceList,
  SearchBox,
  sharedTexts,
  toast,
  useSearch,
  useTexts,
} from '../../../ui/index.ts';
import { useCompanyClock } from '../schedules/index.ts';
import { Controls } from './Controls.tsx';
import { CampaignDialog } from './form/CampaignDialog.tsx';
import { Status } from './Status.tsx';
import { texts } from './texts.ts';
import { useAudienceName } from './useAudienceName.ts';

export default function CampaignsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { dateTime } = useCompanyClock();
  const search = useSearch();
  const audienceOf = useAudienceName();
  const [editing, setEditing] = useState<{ campaign?: Campaign }>();
  const [deleting, setDeleting] = useState<Campaign>();

  async function remove({ id }: Campaign) {
    await call(api.campaigns.remove, { params: { id } });
    await refetchResource(campaigns);
    toast(t('deleted'));
  }

  return (
    <Page
      title={t('title')}
      description={t('description')}
      tools={
        <>
          <SearchBox {...search.box} />
          <Button variant="contained" startIcon={<Plus />} onClick={() => setEditing({})}>
            {t('add')}
          </Button>
        </>
      }
    >
      <ResourceList
        resource={campaigns}
        label={t('title')}
        empty={{ icon: <Send />, text: t('empty') }}
        {...search.list}
        columns={[
          { header: shared('name'), cell: ({ name }) => name },
          { header: t('status'), cell: (campaign) => <Status of={campaign} /> },
          {
            header: t('contactList'),
            cell: audienceOf,
          },
          { header: t('connection'), cell: ({ whatsapp }) => whatsapp?.name, wideOnly: true },
          {
            header: t('scheduledAt'),
            cell: ({ scheduledAt }) => scheduledAt && dateTime(scheduledAt),
          },
          {
            header: t('completedAt'),
            cell: ({ completedAt }) => completedAt && dateTime(completedAt),
            wideOnly: true,
          },
          {
            header: t('confirmation'),
            cell: ({ confirmation }) => t(confirmation ? 'enabled' : 'disabled'),
            wideOnly: true,
          },
        ]}
        actions={(campaign) => (
          <>
            <Controls campaign={campaign} />
            <ActionIcon
              label={t('report', { name: campaign.name })}
              icon={ChartNoAxesColumn}
              onClick={() => navigate(`/campaign/${campaign.id}/report`)}
            />
            <ActionIcon
              label={shared('editNamed', { name: campaign.name })}
              icon={Pencil}
              onClick={() => setEditing({ campaign })}
            />
            <ActionIcon
              label={shared('deleteNamed', { name: campaign.name })}
              icon={Trash2}
              onClick={() => setDeleting(campaign)}
            />
          </>
        )}
      />
      {editing && <CampaignDialog campaign={editing.campaign} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmDialog
          title={shared('deleteTitle', { name: deleting.name })}
          text={`${shared('deleteQuestion')} ${t('deleteWarning')}`}
          confirmLabel={shared('delete')}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Page>
  );
}
