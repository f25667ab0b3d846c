import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  title: { pt: 'Unir contatos', en: 'Merge contacts', es: 'Unir contactos' },
  kept: { pt: 'Contato principal', en: 'Main contact', es: 'Contacto principal' },
  absorbed: { pt: 'Duplicado', en: 'Duplicate', es: 'Duplicado' },
  swap: { pt: 'Inverter os dois', en: 'Swap the two', es: 'Intercambiar los dos' },
  suggestions: { pt: 'Possíveis duplicados', en: 'Likely duplicates', es: 'Posibles duplicados' },
  noSuggestions: {
    pt: 'Não há contatos com o mesmo e-mail ou o mesmo nome completo.',
    en: 'No two contacts share an email or a full name.',
    es: 'No hay contactos con el mismo correo o el mismo nombre completo.',
  },
  result: { pt: 'Como vai ficar', en: 'What will be kept', es: 'Cómo quedará' },
  consequences: {
    pt: 'Os tickets dos dois ficam neste contato, e cada um continua no seu canal. Não é possível desfazer.',
    en: 'The tickets of both stay with this contact, and each goes on in its own channel. This cannot be undone.',
    es: 'Los tickets de ambos quedan en este contacto, y cada uno sigue en su canal. No se puede deshacer.',
  },
  consequencesForNumbers: {
    pt: 'Os tickets dos dois ficam neste contato, e as respostas vão para o número que escrever por último. Não é possível desfazer.',
    en: 'The tickets of both stay with this contact, and replies go to whichever number writes last. This cannot be undone.',
    es: 'Los tickets de ambos quedan en este contacto, y las respuestas van al número que escriba por último. No se puede deshacer.',
  },
  merge: { pt: 'Unir', en: 'Merge', es: 'Unir' },
  merged: { pt: 'Contatos unidos.', en: 'Contacts merged.', es: 'Contactos unidos.' },
} satisfies Texts;
