import { fileLists, type FileList } from '@balcao/contracts';
import { Link, Stack } from '@mui/material';
import { Files } from 'lucide-react';
import { ResourcePage, SecondaryLine, sharedTexts, useTexts, withFiles } from '../../../ui/index.ts';
import { FileListFields, type OptionValues } from './FileListFields.tsx';
import { texts } from './texts.ts';

export default function FileListsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    <ResourcePage
      resource={fileLists}
      texts={texts}
      icon={<Files />}
      nameOf={({ name }) => name}
      columns={[
        { header: shared('name'), cell: ({ name }) => name, width: 240 },
        {
          header: t('message'),
          cell: ({ message }) => <SecondaryLine>{message}</SecondaryLine>,
          wideOnly: true,
        },
        { header: t('files'), cell: (list) => <Links list={list} />, width: 320 },
      ]}
      draftOf={(list) => ({
        name: list?.name ?? '',
        message: list?.message ?? '',
        options: list?.options.map(({ id, name, fileName }) => ({ id, name, file: fileName })) ?? [
          { name: '', file: null },
        ],
      })}
      fields={FileListFields}
      payloadOf={payloadOf}
    />
  );
}

function Links({ list }: { list: FileList }) {
  const t = useTexts(texts);
  const stored = list.options.filter(({ path }) => path);
  if (stored.length === 0) return <SecondaryLine>{t('noFiles')}</SecondaryLine>;
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 3 }}>
      {stored.map(({ id, name, path, fileName }) => (
        <Link key={id} href={path ?? ''} target="_blank" rel="noreferrer" sx={{ py: 1 }}>
          {name || fileName}
        </Link>
      ))}
    </Stack>
  );
}

function payloadOf({ options, ...fields }: { options?: OptionValues[] }) {
  const files = options?.flatMap(({ file }) => (file instanceof File ? file : [])) ?? [];
  const listed = options?.map(({ file, ...option }) => ({ ...option, takesFile: file instanceof File }));
  return withFiles({ ...fields, options: listed }, files);
}
