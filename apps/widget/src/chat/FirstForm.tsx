import type { VisitorSession } from '@balcao/contracts';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../request.ts';
import { submitForm } from './session.ts';
import { t } from './state.ts';

const KINDS = {
  name: { type: 'text', autocomplete: 'name' },
  email: { type: 'email', autocomplete: 'email' },
  phone: { type: 'tel', autocomplete: 'tel' },
} as const;

export function FirstForm({ session: { asks, welcome } }: { session: VisitorSession }) {
  const [refusal, setRefusal] = useState<Pick<Refusal, 'message' | 'field'>>();
  const refused = asks.find((name) => refusal?.field === `form.${name}`);
  const failure = refusal && (
    <p class="failure" role="alert">
      {refusal.message}
    </p>
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    submitForm(Object.fromEntries(new FormData(event.target as HTMLFormElement))).catch((error: unknown) =>
      setRefusal(error instanceof Refusal ? error : { message: t('offline') }),
    );
  }

  return (
    <form class="first" onSubmit={submit}>
      <p>{welcome || t('welcome')}</p>
      {asks.map((name) => (
        <Fragment key={name}>
          <label>
            {t(name)}
            <input name={name} {...KINDS[name]} maxLength={80} required aria-invalid={name === refused} />
          </label>
          {name === refused && failure}
        </Fragment>
      ))}
      {!refused && failure}
      <button class="main">{t('start')}</button>
    </form>
  );
}
