import { useUser } from '../../../client/index.ts';
import { optionsOf, SelectField, useTexts, type Texts } from '../../../ui/index.ts';
import { useOwnStores } from './ownStores.ts';

const texts = {
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  none: { pt: 'De toda a empresa', en: "The whole company's", es: 'De toda la empresa' },
  hint: {
    pt: 'Um ticket é da loja da sua fila ou, se ela não tem, da loja da sua conexão.',
    en: "A ticket is of its queue's store or, if that has none, of its connection's.",
    es: 'Un ticket es de la tienda de su cola o, si no tiene, de la de su conexión.',
  },
} satisfies Texts;

/** A queue's or a connection's `storeId`. A company with no stores is not asked. */
export function StoreField() {
  const t = useTexts(texts);
  const isLimited = useUser().storeIds.length > 0;
  const offered = useOwnStores();
  if (offered.length === 0) return null;
  return (
    <SelectField
      name="storeId"
      label={t('store')}
      hint={t('hint')}
      options={optionsOf(offered, isLimited ? undefined : t('none'))}
    />
  );
}
