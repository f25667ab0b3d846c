import { recurrenceNames } from '@balcao/contracts';
import type { Texts } from '../../../../ui/index.ts';
import { platformTexts } from '../texts.ts';

export const texts = {
  ...platformTexts,
  title: { pt: 'Empresas', en: 'Companies', es: 'Empresas' },
  description: {
    pt: 'Cada empresa vê apenas os próprios dados.',
    en: 'Each company sees only its own data.',
    es: 'Cada empresa ve solo sus propios datos.',
  },
  add: { pt: 'Adicionar empresa', en: 'Add company', es: 'Añadir empresa' },
  edit: { pt: 'Editar empresa', en: 'Edit company', es: 'Editar empresa' },
  empty: {
    pt: 'Adicione a primeira empresa.',
    en: 'Add the first company.',
    es: 'Añade la primera empresa.',
  },
  saveFailed: {
    pt: 'Não foi possível realizar a operação. Verifique se já existe uma empresa com o mesmo nome ou se os campos foram preenchidos corretamente',
    en: 'That could not be done. Check whether a company has the same name, and that the fields are right',
    es: 'No se pudo realizar la operación. Revisa si ya existe una empresa con el mismo nombre y si los campos son correctos',
  },
  deleteWarning: {
    pt: 'Usuários, conversas, contatos e arquivos da empresa são apagados para sempre, e seus números são desconectados. As faturas pagas ficam, com o nome dela.',
    en: 'The company’s users, conversations, contacts and files are erased for good, and its numbers are unlinked. Its paid invoices stay, with its name.',
    es: 'Los usuarios, conversaciones, contactos y archivos de la empresa se borran para siempre, y sus números se desvinculan. Sus facturas pagadas quedan, con su nombre.',
  },
  contact: { pt: 'E-mail e telefone', en: 'Email and phone', es: 'Correo y teléfono' },
  plan: { pt: 'Plano', en: 'Plan', es: 'Plan' },
  choosePlan: { pt: 'Escolha um plano', en: 'Choose a plan', es: 'Elige un plan' },
  createdAt: { pt: 'Criada em', en: 'Created', es: 'Creada el' },
  own: { pt: 'Sua empresa', en: 'Your company', es: 'Tu empresa' },
  suspended: { pt: 'Suspensa', en: 'Suspended', es: 'Suspendida' },
  status: { pt: 'Ativa', en: 'Active', es: 'Activa' },
  statusHint: {
    pt: 'Suspensa, ninguém dela entra. As mensagens recebidas continuam guardadas.',
    en: 'While it is suspended nobody signs in. Incoming messages are still stored.',
    es: 'Suspendida, nadie entra. Los mensajes recibidos se siguen guardando.',
  },
  campaigns: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' },
  campaignsHint: {
    pt: 'Libera as campanhas mesmo que o plano não as inclua.',
    en: 'Opens campaigns even if the plan leaves them out.',
    es: 'Abre las campañas aunque el plan no las incluya.',
  },
  password: { pt: 'Senha do administrador', en: 'Admin’s password', es: 'Contraseña del administrador' },
  passwordHint: {
    pt: 'Ele entra com o e-mail acima. Em branco, recebe por e-mail um código para escolhê-la.',
    en: 'They sign in with the email above. Left empty, they are e-mailed a code to choose it.',
    es: 'Entra con el correo de arriba. En blanco, recibe por correo un código para elegirla.',
  },
  passwordWithoutMail: {
    pt: 'Esta instalação não envia e-mails: sem uma senha aqui, ele não consegue entrar.',
    en: 'This install sends no e-mail: without a password here, they cannot sign in.',
    es: 'Esta instalación no envía correos: sin una contraseña aquí, no podrá entrar.',
  },
  dueDate: { pt: 'Vencimento', en: 'Due date', es: 'Vencimiento' },
  noDueDate: { pt: 'Sem vencimento', en: 'No due date', es: 'Sin vencimiento' },
  advance: { pt: '+ Vencimento', en: '+ Due date', es: '+ Vencimiento' },
  advanceNamed: { pt: '+ Vencimento de {name}', en: '+ Due date of {name}', es: '+ Vencimiento de {name}' },
  advanced: {
    pt: 'Operação realizada com sucesso! {name} vence em {date}.',
    en: '{name} is now due on {date}.',
    es: '{name} vence ahora el {date}.',
  },
  recurrence: { pt: 'Recorrência', en: 'Recurrence', es: 'Recurrencia' },
  ...recurrenceNames,
  signUp: { pt: 'Cadastro público', en: 'Public sign-up', es: 'Registro público' },
  signUpHint: {
    pt: 'Qualquer pessoa cria uma empresa em /signup, em um plano público, com {days} dias de teste.',
    en: 'Anyone creates a company at /signup, on a public plan, with a trial of {days} days.',
    es: 'Cualquiera crea una empresa en /signup, en un plan público, con {days} días de prueba.',
  },
} satisfies Texts;
