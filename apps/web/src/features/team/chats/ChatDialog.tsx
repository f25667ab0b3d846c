import { api, chatDraft, type Chat } from '@balcao/contracts';
import { Box, Checkbox, FormControlLabel } from '@mui/material';
import { call, navigate, refetch, useUser } from '../../../client/index.ts';
import {
  Field,
  fold,
  FormDialog,
  hairline,
  SearchBox,
  TextField,
  useField,
  useSearch,
  useTexts,
} from '../../../ui/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { texts } from './texts.ts';

const MOST_LISTED = 100;
const FEW = 8;

export function ChatDialog({ chat, onClose }: { chat?: Chat; onClose: () => void }) {
  const t = useTexts(texts);
  const me = useUser();
  const users = chat?.users.map(({ userId }) => userId).filter((id) => id !== me.id) ?? [];

  return (
    <FormDialog
      title={t(chat ? 'edit' : 'add')}
      schema={chatDraft}
      initial={{ title: chat?.title ?? '', users }}
      onSubmit={async (body) => {
        const { uuid } = await (chat
          ? call(api.chats.update, { params: { id: chat.id }, body })
          : call(api.chats.create, { body }));
        void refetch(['chats']);
        navigate(`/chats/${uuid}`);
      }}
      onClose={onClose}
    >
      <TextField name="title" label={t('chatTitle')} autoFocus />
      <MembersField />
    </FormDialog>
  );
}

function MembersField() {
  const t = useTexts(texts);
  const me = useUser();
  const { data: everyone = [], error } = useAllUsers();
  const { box } = useSearch();
  const {
    value: ids,
    setValue,
    frame,
  } = useField<number[]>({ name: 'users', label: t('members'), hint: t('membersHint') });
  const colleagues = everyone.filter(({ id, active }) => id !== me.id && (active || ids.includes(id)));
  const listed = colleagues
    .filter(({ name }) => fold(name).includes(fold(box.value.trim())))
    .slice(0, MOST_LISTED);

  return (
    <Field {...frame} error={frame.error ?? error?.message} group>
      {colleagues.length > FEW && <SearchBox {...box} sx={{ mb: 2 }} />}
      <Box
        sx={{ display: 'grid', maxHeight: 240, overflowY: 'auto', p: 1, border: hairline, borderRadius: 1 }}
      >
        {listed.map(({ id, name }) => (
          <FormControlLabel
            key={id}
            label={name}
            checked={ids.includes(id)}
            onChange={(_event, isChosen) =>
              setValue(isChosen ? [...ids, id] : ids.filter((other) => other !== id))
            }
            control={<Checkbox size="small" />}
            sx={{ m: 0 }}
          />
        ))}
        {listed.length === 0 && <Box sx={{ p: 2, color: 'text.secondary' }}>{t('nobody')}</Box>}
      </Box>
    </Field>
  );
}
