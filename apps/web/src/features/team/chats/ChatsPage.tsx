import { Stack } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import {
  ActionIcon,
  hairline,
  HEADER_HEIGHT,
  SearchBox,
  TwoPanes,
  useSearch,
  useTexts,
} from '../../../ui/index.ts';
import { barTexts } from './barTexts.ts';
import { ChatDialog } from './ChatDialog.tsx';
import { ChatList } from './ChatList.tsx';
import { ChatPane } from './ChatPane.tsx';
import { texts } from './texts.ts';

export default function ChatsPage() {
  const t = useTexts(texts);
  const bar = useTexts(barTexts);
  const { uuid } = useParams();
  const { box, list } = useSearch();
  const [isAdding, setAdding] = useState(false);

  return (
    <>
      <TwoPanes
        title={bar('title')}
        path="/chats"
        uuid={uuid}
        tabs={{ list: t('chats'), item: t('messages') }}
        placeholder={t('pickOne')}
        list={
          <>
            <Stack
              direction="row"
              sx={{ alignItems: 'center', gap: 1, minHeight: HEADER_HEIGHT, px: 2, borderBottom: hairline }}
            >
              <SearchBox {...box} sx={{ flex: 1 }} />
              <ActionIcon label={t('add')} icon={Plus} onClick={() => setAdding(true)} />
            </Stack>
            <Stack sx={{ flex: 1, overflowY: 'auto' }}>
              <ChatList {...list} />
            </Stack>
          </>
        }
      >
        {uuid && <ChatPane key={uuid} uuid={uuid} />}
      </TwoPanes>
      {isAdding && <ChatDialog onClose={() => setAdding(false)} />}
    </>
  );
}
