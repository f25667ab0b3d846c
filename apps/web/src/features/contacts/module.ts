import { BookUser } from 'lucide-react';
import { sections, type WebModule } from '../../ui/index.ts';
import { ContactsPage } from './records/index.ts';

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
    },
  ],
};
