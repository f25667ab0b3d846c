import { api, consortiums } from '@balcao/contracts';
import { Handshake } from 'lucide-react';
import { Navigate, useMatch, useSearchParams } from 'react-router-dom';
import { ResourcePage, TextField, useTexts } from '../../../../ui/index.ts';
import { asCount } from '../figures.ts';
import { PaymentMethodCard } from '../terms/PaymentMethodCard.tsx';
import { paymentMethodDraftOf, PaymentMethodFields } from '../terms/PaymentMethodFields.tsx';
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
      draftOf={paymentMethodDraftOf}
      fields={PaymentMethodFields}
      startsAdding={params.has('new')}
      onCreated={() => setParams({}, { replace: true })}
      card={(consortium, actions) => (
        <PaymentMethodCard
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
          <TextField name="term" label={t('term')} hint={t('termHint')} autoFocus {...asCount} />
        </PaymentMethodCard>
      )}
    />
  );
}
