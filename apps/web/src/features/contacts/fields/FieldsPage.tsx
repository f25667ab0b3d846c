import { contactFields, fieldTypes, type ContactField } from '@balcao/contracts';
import { OutlinedInput } from '@mui/material';
import { TextCursorInput } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import {
  Field,
  Notice,
  ResourcePage,
  SecondaryLine,
  SelectField,
  sharedTexts,
  TextField,
  useField,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';
import { typeNames } from './typeNames.ts';

const texts = {
  title: { pt: 'Campos do contato', en: 'Contact fields', es: 'Campos del contacto' },
  description: {
    pt: 'O que a empresa guarda de cada cliente. Todo campo serve para filtrar e como variável.',
    en: 'What the company keeps about each customer. Every field works in filters and as a variable.',
    es: 'Lo que la empresa guarda de cada cliente. Todo campo sirve para filtrar y como variable.',
  },
  add: { pt: 'Novo campo', en: 'New field', es: 'Nuevo campo' },
  edit: { pt: 'Editar campo', en: 'Edit field', es: 'Editar campo' },
  empty: {
    pt: 'Por exemplo: cidade, aniversário ou CPF. Importar uma planilha também cria campos.',
    en: 'Such as city, birthday or CPF. Importing a spreadsheet makes fields too.',
    es: 'Por ejemplo: ciudad, cumpleaños o CPF. Importar una hoja también crea campos.',
  },
  saved: { pt: 'Campo salvo.', en: 'Field saved.', es: 'Campo guardado.' },
  deleted: { pt: 'Campo excluído.', en: 'Field deleted.', es: 'Campo eliminado.' },
  deleteWarning: {
    pt: 'O valor dele some de todos os contatos, e não há como desfazer.',
    en: 'Its value goes from every contact, and that cannot be undone.',
    es: 'Su valor desaparece de todos los contactos, y no se puede deshacer.',
  },
  type: { pt: 'Tipo', en: 'Type', es: 'Tipo' },
  variable: { pt: 'Variável', en: 'Variable', es: 'Variable' },
  choices: { pt: 'Opções, uma por linha', en: 'Choices, one on each line', es: 'Opciones, una por línea' },
  retyped: {
    pt: 'Os valores são convertidos. O que não servir para o novo tipo fica guardado como texto.',
    en: 'Values are converted. One that does not fit the new type is kept as text.',
    es: 'Los valores se convierten. El que no sirva para el nuevo tipo se guarda como texto.',
  },
} satisfies Texts;

export default function FieldsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const typeName = useTexts(typeNames);
  return (
    <ResourcePage
      resource={contactFields}
      texts={texts}
      icon={<TextCursorInput />}
      nameOf={({ label }) => label}
      columns={[
        { header: shared('name'), cell: ({ label }) => label },
        {
          header: t('type'),
          cell: ({ type, choices }) => (
            <>
              {typeName(type)}
              {choices.length > 0 && <SecondaryLine>{choices.join(', ')}</SecondaryLine>}
            </>
          ),
        },
        { header: t('variable'), cell: ({ key }) => `{{${key}}}` },
      ]}
      draftOf={(field) => ({
        label: field?.label ?? '',
        type: field?.type ?? 'text',
        choices: field?.choices ?? [],
      })}
      fields={Definition}
    />
  );
}

function Definition({ row }: { row?: ContactField }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const typeName = useTexts(typeNames);
  const { type } = useWatch<ContactField>();
  return (
    <>
      <TextField name="label" label={shared('name')} autoFocus />
      <SelectField
        name="type"
        label={t('type')}
        options={fieldTypes.map((value) => ({ value, label: typeName(value) }))}
      />
      {type === 'choice' && <Choices />}
      {row && row.type !== type && <Notice tone="info">{t('retyped')}</Notice>}
    </>
  );
}

function Choices() {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<string[]>({ name: 'choices', label: t('choices') });
  const [typed, setTyped] = useState(value.join('\n'));
  function write(text: string) {
    setTyped(text);
    setValue(text.split('\n').flatMap((line) => line.trim().slice(0, 200) || []));
  }
  return (
    <Field {...frame}>
      <OutlinedInput
        {...input}
        multiline
        minRows={3}
        maxRows={10}
        value={typed}
        onChange={({ target }) => write(target.value)}
      />
    </Field>
  );
}
