import { api, consortiums } from '@balcao/contracts';
import { Handshake } from 'lucide-react';
import { Navigate, useMatch, useSearchParams } from 'react-router-dom';
import { ResourcePage, TextField, useTexts } from '../../../ui/index.ts';
import { asCount } from '../figures.ts';
import { PayerCard } from '../terms/PayerCard.tsx';
import { payerDraftOf, PayerFields } from '../terms/PayerFields.tsx';
import { texts } from './texts.ts';

export function ConsortiumsPage() {
  const t = useTexts(texts);
  const [params, setParams] = useSearchParams();
  // Before the form opens, since a change of path starts the page again.
  if (useMatch('/add-consorcio')) return <Navigate to="/consorcio?new" replace />;
  return (
    <ResourcePage
      resource={consortiums}
      texts={texts}
      icon={<Handshake />}
      nameOf={(consortium) => consortium.name}
      draftOf={payerDraftOf}
      fields={PayerFields}
      startsAdding={params.has('new')}
      onCreated={() => setParams({}, { replace: true })}
      card={(consortium, actions) => (
        <PayerCard
          resource={consortiums}
          payer={consortium}
          texts={texts}
          actions={actions}
          terms={consortium.consortiumDeadlines}
          endpoints={api.consortiumDeadlines}
          columns={[{ header: t('term'), cell: ({ term }) => t('months', { term }) }]}
          nameOf={({ term }) => t('months', { term })}
          draftOf={(deadline) => ({ consortiumId: consortium.id, term: deadline?.term ?? '' })}
        >
          <TextField name="term" label={t('term')} autoFocus {...asCount} />
        </PayerCard>
      )}
    />
  );
}
