import { knowledgeSources, type KnowledgeSource } from '@balcao/contracts';
import { Box, Button, Link, Stack } from '@mui/material';
import { BookOpen, FileText, Globe, NotebookText, Paperclip } from 'lucide-react';
import { useState } from 'react';
import { ResourcePage, SecondaryLine, useDates, useTexts } from '../../../../ui/index.ts';
import { AudienceLabel } from '../AudienceLabel.tsx';
import SearchDialog from '../search/SearchDialog.tsx';
import { AddMenu, useAdding } from './AddMenu.tsx';
import { EditDialog } from './EditDialog.tsx';
import { SourceStatus } from './SourceStatus.tsx';
import { TextDialog } from './TextDialog.tsx';
import { texts } from './texts.ts';

const icons = { file: FileText, article: NotebookText, site: Globe, linked: Paperclip };

type Open = { dialog: 'search' } | { dialog: 'edit' | 'text'; source: KnowledgeSource };

export default function SourcesPage() {
  const t = useTexts(texts);
  const { dateTime } = useDates();
  const adding = useAdding();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);

  function nameCell(source: KnowledgeSource) {
    const { kind, title, fileName, url } = source;
    return (
      <Stack direction="row" sx={{ alignItems: 'center', gap: 3, py: 1.5 }}>
        <Box component={icons[kind]} sx={{ flexShrink: 0, color: 'text.secondary' }} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Link
            component="button"
            color="inherit"
            underline="hover"
            onClick={() => setOpen({ dialog: 'text', source })}
            sx={{ textAlign: 'left', fontWeight: 500 }}
          >
            {title}
          </Link>
          <SecondaryLine>
            {kind === 'article' || kind === 'linked' ? t(kind) : (fileName ?? url ?? '')}
          </SecondaryLine>
        </Box>
      </Stack>
    );
  }

  return (
    <>
      <ResourcePage
        resource={knowledgeSources}
        texts={texts}
        icon={<BookOpen />}
        nameOf={({ title }) => title}
        may={{ add: false, remove: ({ kind }) => kind !== 'linked' }}
        tools={
          <>
            <Button onClick={() => setOpen({ dialog: 'search' })}>{t('trySearch')}</Button>
            <AddMenu ways={adding.ways} />
          </>
        }
        emptyAction={
          <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 2 }}>
            {adding.ways.map(({ label, icon, start }) => (
              <Button key={label} startIcon={icon} onClick={start}>
                {label}
              </Button>
            ))}
          </Stack>
        }
        columns={[
          { header: t('source'), cell: nameCell },
          {
            header: t('audienceColumn'),
            cell: ({ audience }) => <AudienceLabel audience={audience} />,
            width: 150,
          },
          { header: t('status'), cell: (source) => <SourceStatus source={source} />, width: 280 },
          {
            header: t('readAt'),
            cell: ({ readAt }) => readAt && dateTime(readAt),
            width: 130,
            wideOnly: true,
          },
        ]}
        onEdit={(source) => source && setOpen({ dialog: 'edit', source })}
      />
      {adding.dialog}
      {open?.dialog === 'search' && <SearchDialog onClose={close} />}
      {open?.dialog === 'edit' && <EditDialog source={open.source} onClose={close} />}
      {open?.dialog === 'text' && <TextDialog source={open.source} onClose={close} />}
    </>
  );
}
