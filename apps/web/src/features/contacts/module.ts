import { BookUser } from 'lucide-react';
import { mainSection, type WebModule } from '../../ui/index.ts';
import { ContactsPage } from './records/index.ts';

export const contactsModule: WebModule = {
  screens: [
    {
      path: '/contacts',
      label: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
      icon: BookUser,
      section: mainSection,
      order: 60,
      permission: 'contacts:manage',
      page: ContactsPage,
    },
  ],
};
