import { closingReasons } from '@balcao/contracts';
import { ListChecks } from 'lucide-react';
import { ResourcePage, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export default function ClosingReasonsTab() {
  const shared = useTexts(sharedTexts);
  return (
    <ResourcePage
      inTab
      resource={closingReasons}
      texts={texts}
      icon={<ListChecks />}
      nameOf={(reason) => reason.name}
      columns={[{ header: shared('name'), cell: (reason) => reason.name }]}
      draftOf={(reason) => ({ name: reason?.name ?? '' })}
      fields={ReasonFields}
    />
  );
}

function ReasonFields() {
  const shared = useTexts(sharedTexts);
  return <TextField name="name" label={shared('name')} autoFocus />;
}
