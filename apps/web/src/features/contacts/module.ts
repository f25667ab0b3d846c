import { BookUser, ListFilter, TextCursorInput } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { FieldsPage } from './fields/index.ts';
import { ContactsPage } from './list/index.ts';
import { SegmentsPage } from './segments/index.ts';
import { ContactPage } from './timeline/index.ts';

export const contactsModule: WebModule = {
  screens: [
    {
      path: '/contacts',
      label: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
      icon: BookUser,
      section: sections.contacts,
      order: 10,
      permission: 'contacts.read',
      page: ContactsPage,
      subpages: { '/contacts/:contactId': ContactPage },
    },
    {
      path: '/segments',
      label: { pt: 'Segmentos', en: 'Segments', es: 'Segmentos' },
      icon: ListFilter,
      section: sections.contacts,
      order: 20,
      permission: 'segments.manage',
      page: SegmentsPage,
    },
    {
      path: '/contact-fields',
      label: { pt: 'Campos do contato', en: 'Contact fields', es: 'Campos del contacto' },
      icon: TextCursorInput,
      section: sections.settings,
      group: settingsGroups.service,
      order: 55,
      keywords: {
        pt: 'personalizado variável cpf cnpj',
        en: 'custom attribute variable',
        es: 'personalizado variable',
      },
      permission: 'fields.manage',
      page: FieldsPage,
    },
  ],
};
