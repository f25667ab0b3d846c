import { api, fileLists, type FileList } from '@balcao/contracts';
import { Link, Stack } from '@mui/material';
import { Files } from 'lucide-react';
import { call } from '../../client/index.ts';
import { QuietLine, ResourcePage, sharedTexts, useTexts } from '../../ui/index.ts';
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
        { header: t('message'), cell: ({ message }) => <QuietLine>{message}</QuietLine>, wideOnly: true },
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
      afterSave={uploadFiles}
    />
  );
}

function Links({ list }: { list: FileList }) {
  const t = useTexts(texts);
  const stored = list.options.filter(({ path }) => path);
  if (stored.length === 0) return <QuietLine>{t('noFiles')}</QuietLine>;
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

/** The saved options are in the order of the form's. */
async function uploadFiles({ id, options: saved }: FileList, values: object): Promise<void> {
  const { options } = values as { options: OptionValues[] };
  const chosen = saved.flatMap((option, place) => {
    const file = options[place]?.file;
    return file instanceof File ? { id: option.id, file } : [];
  });
  if (chosen.length === 0) return;
  await call(api.fileLists.attach, {
    params: { id },
    body: { id: chosen.map((option) => option.id) },
    upload: { files: chosen.map(({ file }) => file) },
  });
}
