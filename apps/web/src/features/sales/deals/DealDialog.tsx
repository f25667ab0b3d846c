import { api, dealStatuses, writeMoney, type Contact, type Deal } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { MessageSquare, Trash2 } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { call, useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  changedFields,
  ConfirmDialog,
  FieldRow,
  FormDialog,
  optionsOf,
  SelectField,
  sharedTexts,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { ContactPicker } from '../../contacts/records/index.ts';
import { stageChoices, usePipelines } from '../pipelines/index.ts';
import { DealItems } from './DealItems.tsx';
import { originNames, texts } from './texts.ts';
import { changeDeal, refetchDeals, useDealTitle, type DealValues } from './useDeals.ts';
import { LostReasonField } from './useOutcome.tsx';

interface Props {
  deal?: Deal;
  /** For a new one. With no contact, it asks for one. */
  contactId?: number;
  stageId?: number;
  onClose: () => void;
}

const { shape } = api.deals.create.body;
const blank = z.literal('');
const schema = api.deals.create.body.extend({
  value: shape.value.or(blank),
  nextStepOn: shape.nextStepOn.or(blank),
});
type Values = z.input<typeof schema>;

const valuesOf = ({
  contactId,
  title,
  value,
  items,
  stageId,
  ownerId,
  storeId,
  nextStep,
  nextStepOn,
  status,
  lostReason,
}: Deal): Values => ({
  contactId: contactId ?? '',
  title,
  value: value || '',
  items,
  stageId,
  ownerId,
  storeId,
  nextStep,
  nextStepOn: nextStepOn ?? '',
  status,
  lostReason,
});

const bodyOf = ({ value, nextStepOn, ...rest }: Values): DealValues => ({
  ...rest,
  value: rest.items?.length ? undefined : value || 0,
  nextStepOn: nextStepOn || null,
});

export function DealDialog({ deal, contactId, stageId, onClose }: Props) {
  const t = useTexts(texts);
  const me = useUser();
  const stages = stageChoices(usePipelines().data);
  if (stages.length === 0) return null;
  const initial: Values = deal
    ? valuesOf(deal)
    : {
        contactId: contactId ?? '',
        title: '',
        value: '',
        items: [],
        stageId: stageId ?? stages[0]?.id,
        ownerId: me.id,
        storeId: null,
        nextStep: '',
        nextStepOn: '',
      };

  async function save(values: Values) {
    const body = bodyOf(values);
    if (deal) await changeDeal(deal, changedFields(body, bodyOf(initial)));
    else
      await call(api.deals.create, {
        body: { ...body, contactId: values.contactId, storeId: values.storeId ?? undefined },
      }).then(refetchDeals);
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={deal ? deal.contactName : t('add')}
      width={600}
      schema={schema}
      initial={initial}
      readStored={deal && (async () => valuesOf(await call(api.deals.show, { params: { id: deal.id } })))}
      onSubmit={save}
      onClose={onClose}
    >
      {deal ? <Summary deal={deal} onDeleted={onClose} /> : !contactId && <ContactField />}
      <Fields deal={deal} stages={stages} />
    </FormDialog>
  );
}

function Fields({ deal, stages }: { deal?: Deal; stages: { id: number; name: string }[] }) {
  const t = useTexts(texts);
  const stores = useAllStores();
  const { data: users } = useAllUsers();
  const status = useWatch<Values, 'status'>({ name: 'status' });
  const isStageGone = deal && !stages.some(({ id }) => id === deal.stageId);
  return (
    <>
      <TextField name="title" label={t('title')} />
      <DealItems />
      <FieldRow>
        <SelectField
          name="stageId"
          label={t('stage')}
          options={optionsOf(isStageGone ? [{ id: deal.stageId, name: deal.stageName }, ...stages] : stages)}
        />
        {deal && (
          <SelectField
            name="status"
            label={t('status')}
            options={dealStatuses.map((value) => ({ value, label: t(value) }))}
          />
        )}
      </FieldRow>
      {status === 'lost' && <LostReasonField />}
      <FieldRow>
        <SelectField name="ownerId" label={t('owner')} options={optionsOf(users, t('nobody'))} />
        {stores.length > 0 && (
          <SelectField
            name="storeId"
            label={t('store')}
            options={optionsOf(stores, t(deal ? 'noStore' : 'ticketsStore'))}
          />
        )}
      </FieldRow>
      <FieldRow>
        <TextField name="nextStep" label={t('nextStep')} />
        <TextField name="nextStepOn" label={t('nextStepOn')} type="date" />
      </FieldRow>
    </>
  );
}

function ContactField() {
  const t = useTexts(texts);
  const { field, fieldState } = useController<Values, 'contactId'>({ name: 'contactId' });
  const [contact, setContact] = useState<Contact | null>(null);
  function choose(chosen: Contact | null) {
    setContact(chosen);
    field.onChange(chosen?.id ?? '');
  }
  return (
    <Suspense>
      <ContactPicker
        value={contact}
        onChange={choose}
        label={t('contact')}
        error={fieldState.error?.message}
        autoFocus
      />
    </Suspense>
  );
}

function Summary({ deal, onDeleted }: { deal: Deal; onDeleted: () => void }) {
  const t = useTexts({ ...sharedTexts, ...texts, ...originNames });
  const name = useDealTitle()(deal);
  const { id, origin, originName, received, status } = deal;
  const [isDeleting, setDeleting] = useState(false);
  const { data } = useQuery({
    queryKey: ['dealChat', id],
    queryFn: () => call(api.deals.show, { params: { id } }),
    gcTime: 0,
  });
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, minHeight: 32 }}>
      <Typography color="textSecondary" sx={{ flex: 1 }}>
        {[
          t(origin) + (originName && `: ${originName}`),
          received !== 0 && `${t('received')}: ${writeMoney(received)}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Typography>
      {data?.ticketUuid && (
        <Button
          component={Link}
          to={`/tickets/${data.ticketUuid}`}
          startIcon={<MessageSquare />}
          sx={{ flexShrink: 0 }}
        >
          {t('chat')}
        </Button>
      )}
      {status === 'open' && (
        <ActionIcon label={t('deleteNamed', { name })} icon={Trash2} onClick={() => setDeleting(true)} />
      )}
      {isDeleting && (
        <ConfirmDialog
          title={t('deleteTitle', { name })}
          text={t('deleteWarning')}
          confirmLabel={t('delete')}
          onConfirm={() => call(api.deals.remove, { params: { id } }).then(refetchDeals).then(onDeleted)}
          onClose={() => setDeleting(false)}
        />
      )}
    </Stack>
  );
}
