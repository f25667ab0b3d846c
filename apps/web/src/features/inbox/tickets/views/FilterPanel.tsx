import {
  api,
  can,
  seesColleagues,
  ticketFields,
  ticketStatuses,
  type Filter,
  type SavedView,
} from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import { call, useUser } from '../../../../client/index.ts';
import { FilterEditor, soundPartOf, type OfferedField } from '../../../../ui/filters/FilterEditor.tsx';
import { FilterPopover } from '../../../../ui/filters/FilterPopover.tsx';
import {
  ActionIcon,
  ConfirmDialog,
  hairline,
  sharedTexts,
  SwitchRow,
  useTexts,
} from '../../../../ui/index.ts';
import { useAllTags } from '../../../contacts/tags/index.ts';
import { choose, unfiltered, type Choices } from '../list/listChoices.ts';
import { texts as ticketTexts } from '../texts.ts';
import { SaveViewDialog } from './SaveViewDialog.tsx';
import { texts } from './texts.ts';
import { usePlaceFields } from './usePlaceFields.ts';

interface Props {
  anchor: HTMLElement;
  choices: Choices;
  view?: SavedView;
  onClose: () => void;
}

function useTicketFields(): Record<keyof typeof ticketFields, OfferedField> {
  const t = useTexts(texts);
  const list = useTexts(ticketTexts);
  const { queue, ...places } = usePlaceFields();
  const plain = (field: keyof typeof texts) => ({ label: t(field) });
  return {
    queue,
    tag: { label: t('tag'), choices: useAllTags().data },
    ...places,
    unread: plain('unread'),
    waitingMinutes: plain('waitingMinutes'),
    target: { label: t('target'), choices: ticketFields.target.choices.map((id) => ({ id, name: t(id) })) },
    failed: plain('failed'),
    bot: plain('bot'),
    contactName: plain('contactName'),
    createdAt: plain('createdAt'),
    updatedAt: plain('updatedAt'),
    // The tabs choose it.
    status: {
      label: t('status'),
      choices: ticketStatuses.map((id) => ({ id, name: list(id) })),
      isHidden: true,
    },
  };
}

/** The list follows each change at once. */
export default function FilterPanel({ anchor, choices, view, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const user = useUser();
  const id = useId();
  const offered = useTicketFields();
  const [draft, setDraft] = useState<Filter>(choices.filter ?? { all: [] });
  const [dialog, setDialog] = useState<'new' | 'edit' | 'remove'>();
  const mayChange = view && (!view.isShared || can(user, 'views.share'));

  function change(next: Filter) {
    setDraft(next);
    choose({ filter: soundPartOf(ticketFields, next) });
  }

  if (dialog === 'remove' && view) {
    const remove = () =>
      call(api.savedViews.remove, { params: { id: view.id } }).then(() => choose(unfiltered));
    return (
      <ConfirmDialog
        title={shared('deleteTitle', { name: view.name })}
        text={t('removeText')}
        confirmLabel={shared('delete')}
        onConfirm={remove}
        onClose={onClose}
      />
    );
  }
  if (dialog)
    return <SaveViewDialog choices={choices} view={dialog === 'edit' ? view : undefined} onClose={onClose} />;

  return (
    <FilterPopover anchor={anchor} label={t('title')} width={520} onClose={onClose}>
      <FilterEditor fields={ticketFields} offered={offered} value={draft} onChange={change} />
      <Stack sx={{ gap: 2, pt: 3, borderTop: hairline }}>
        {seesColleagues(user) && (
          <SwitchRow
            id={`${id}all`}
            label={t('showAll')}
            hint={t('showAllHint')}
            checked={choices.showAll}
            onChange={(showAll) => choose({ showAll })}
          />
        )}
        <SwitchRow
          id={`${id}sort`}
          label={t('longestWait')}
          checked={choices.sort === 'longestWait'}
          onChange={(isOn) => choose({ sort: isOn ? 'longestWait' : 'recent' })}
        />
      </Stack>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        <Button
          variant="text"
          disabled={draft.all.length === 0}
          onClick={() => {
            setDraft({ all: [] });
            choose(unfiltered);
          }}
          sx={{ mr: 'auto' }}
        >
          {t('clear')}
        </Button>
        {mayChange && <ActionIcon label={t('remove')} icon={Trash2} onClick={() => setDialog('remove')} />}
        {mayChange && <Button onClick={() => setDialog('edit')}>{t('edit')}</Button>}
        <Button disabled={!choices.filter && choices.sort === 'recent'} onClick={() => setDialog('new')}>
          {t('save')}
        </Button>
      </Stack>
    </FilterPopover>
  );
}
