import type { FieldType } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const typeNames: Texts<FieldType> = {
  text: { pt: 'Texto', en: 'Text', es: 'Texto' },
  number: { pt: 'Número', en: 'Number', es: 'Número' },
  money: { pt: 'Dinheiro', en: 'Money', es: 'Dinero' },
  date: { pt: 'Data', en: 'Date', es: 'Fecha' },
  flag: { pt: 'Sim ou não', en: 'Yes or no', es: 'Sí o no' },
  choice: { pt: 'Opções', en: 'Choice', es: 'Opciones' },
  email: { pt: 'E-mail', en: 'Email', es: 'Correo' },
  taxId: { pt: 'CPF ou CNPJ', en: 'CPF or CNPJ', es: 'CPF o CNPJ' },
};
