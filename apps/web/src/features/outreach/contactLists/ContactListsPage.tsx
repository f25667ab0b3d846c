import { contactLists } from '@balcao/contracts';
import { Link } from '@mui/material';
import { Download, ListOrdered, Users } from 'lucide-react';
import { Link as RouterLink, useParams } from 'react-router-dom';
import { navigate, useLanguage } from '../../../client/index.ts';
import { ActionIcon, ResourcePage, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { CheckProgress } from './CheckProgress.tsx';
import { ItemsPage } from './ItemsPage.tsx';
import { texts } from './texts.ts';
import { useSampleLink } from './useSampleLink.ts';

const itemsOf = ({ id }: { id: number }) => `/contact-lists/${id}/contacts`;

export default function ContactListsPage() {
  const { contactListId } = useParams();
  return contactListId ? <ItemsPage key={contactListId} id={Number(contactListId)} /> : <Lists />;
}

function Lists() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const sampleLink = useSampleLink();
  return (
    <ResourcePage
      resource={contactLists}
      texts={texts}
      icon={<ListOrdered />}
      nameOf={({ name }) => name}
      columns={[
        {
          header: shared('name'),
          cell: (list) => (
            <Link component={RouterLink} to={itemsOf(list)} color="inherit" underline="hover">
              {list.name}
            </Link>
          ),
        },
        {
          header: t('contacts'),
          cell: (list) => list.contactsCount.toLocaleString(language),
          width: 120,
          wideOnly: true,
        },
        { header: t('check'), cell: (list) => <CheckProgress list={list} />, width: 320 },
      ]}
      moreActions={(list) => (
        <>
          <ActionIcon label={t('sample')} icon={Download} {...sampleLink} />
          <ActionIcon
            label={t('open', { name: list.name })}
            icon={Users}
            onClick={() => navigate(itemsOf(list))}
          />
        </>
      )}
      draftOf={(list) => ({ name: list?.name ?? '' })}
      fields={ListFields}
    />
  );
}

function ListFields() {
  return <TextField name="name" label={useTexts(sharedTexts)('name')} autoFocus />;
}
