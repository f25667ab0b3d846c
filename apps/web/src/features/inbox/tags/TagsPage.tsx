import { can, tags } from '@balcao/contracts';
import { Tag } from 'lucide-react';
import { useUser } from '../../../client/index.ts';
import {
  ColorField,
  DotLabel,
  Pill,
  ResourcePage,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

export default function TagsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const maySetKanban = can(useUser(), 'tags.setKanban');
  return (
    <ResourcePage
      resource={tags}
      texts={texts}
      icon={<Tag />}
      nameOf={(tag) => tag.name}
      may={{ remove: (tag) => !tag.kanban || maySetKanban }}
      columns={[
        {
          header: shared('name'),
          cell: (tag) => (
            <>
              <DotLabel {...tag} />
              {tag.kanban === 1 && <Pill>{t('kanban')}</Pill>}
            </>
          ),
        },
        { header: t('tickets'), cell: (tag) => tag.ticketsCount, width: 120, wideOnly: true },
      ]}
      draftOf={(tag) => ({ name: tag?.name ?? '', color: tag?.color ?? '', kanban: tag?.kanban === 1 })}
      fields={TagFields}
    />
  );
}

function TagFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const maySetKanban = can(useUser(), 'tags.setKanban');
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <ColorField name="color" label={t('color')} />
      {maySetKanban && <SwitchField name="kanban" label={t('kanban')} hint={t('kanbanHint')} />}
    </>
  );
}
