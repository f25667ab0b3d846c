import { isCompanyWide, profilesWith, type RolePermission } from '../../infra/access/index.ts';
import type { Language } from '../../infra/language/index.ts';
import type { DescribedPermission } from './roles.ts';

type Words = [pt: string, en: string, es: string];

const areas: { name: Words; permissions: Partial<Record<RolePermission, Words>> }[] = [
  {
    name: ['Tickets', 'Tickets', 'Tickets'],
    permissions: {
      'tickets.read': [
        'Ver os próprios, e os que aguardam ou foram resolvidos nas suas filas',
        'See their own, and the waiting and resolved ones of their queues',
        'Ver los propios, y los que esperan o se resolvieron en sus colas',
      ],
      'tickets.peek': [
        'Ver os que colegas atendem nas suas filas',
        'See those that colleagues attend in their queues',
        'Ver los que atienden los colegas en sus colas',
      ],
      'tickets.readAll': [
        'Ver os de todas as filas',
        'See those of every queue',
        'Ver los de todas las colas',
      ],
      'tickets.manage': [
        'Iniciar, transferir, pôr tags e resolver',
        'Start, transfer, tag and resolve',
        'Iniciar, transferir, etiquetar y resolver',
      ],
      'messages.send': ['Aceitar e responder', 'Accept and reply', 'Aceptar y responder'],
      'schedules.manage': ['Agendar mensagens', 'Schedule messages', 'Programar mensajes'],
      'notes.write': ['Escrever notas', 'Write notes', 'Escribir notas'],
      'notes.deleteAny': [
        'Excluir notas de colegas',
        "Delete colleagues' notes",
        'Eliminar notas de colegas',
      ],
      'tickets.delete': ['Excluir tickets', 'Delete tickets', 'Eliminar tickets'],
    },
  },
  {
    name: ['Contatos', 'Contacts', 'Contactos'],
    permissions: {
      'contacts.read': ['Ver contatos', 'See contacts', 'Ver contactos'],
      'contacts.manage': [
        'Adicionar, editar, unir e bloquear',
        'Add, edit, merge and block',
        'Añadir, editar, unir y bloquear',
      ],
      'contacts.import': ['Importar contatos', 'Import contacts', 'Importar contactos'],
      'segments.manage': ['Editar segmentos', 'Edit segments', 'Editar segmentos'],
      'fields.manage': ['Definir os campos', 'Define the fields', 'Definir los campos'],
      'contacts.changeAll': [
        'Mudar de uma vez todos os de um filtro',
        'Change all that match a filter at once',
        'Cambiar de una vez todos los de un filtro',
      ],
      'contacts.export': ['Exportar contatos', 'Export contacts', 'Exportar contactos'],
      'contacts.delete': [
        'Excluir, e baixar ou apagar os dados de uma pessoa',
        "Delete, and download or erase a person's data",
        'Eliminar, y descargar o borrar los datos de una persona',
      ],
    },
  },
  {
    name: ['Trabalho em equipe', 'Teamwork', 'Trabajo en equipo'],
    permissions: {
      'tasks.manage': ['Usar tarefas', 'Use tasks', 'Usar tareas'],
      'chats.use': ['Usar o chat interno', 'Use the internal chat', 'Usar el chat interno'],
      'quickMessages.manage': [
        'Editar respostas rápidas',
        'Edit quick messages',
        'Editar respuestas rápidas',
      ],
      'tags.manage': ['Editar tags', 'Edit tags', 'Editar etiquetas'],
      'tags.setKanban': [
        'Escolher as colunas do kanban',
        "Choose the kanban's lanes",
        'Elegir las columnas del kanban',
      ],
      'macros.manage': ['Editar macros', 'Edit macros', 'Editar macros'],
      'views.share': ['Compartilhar visões salvas', 'Share saved views', 'Compartir vistas guardadas'],
    },
  },
  {
    name: ['Relatórios', 'Reports', 'Informes'],
    permissions: {
      'dashboard.read': ['Ver os próprios números', 'See their own figures', 'Ver sus propias cifras'],
      'dashboard.readAll': ['Ver os números de todos', "See everyone's figures", 'Ver las cifras de todos'],
      'tickets.export': [
        'Exportar os tickets de um relatório',
        "Export a report's tickets",
        'Exportar los tickets de un informe',
      ],
      'supervision.read': [
        'Supervisionar, e saber das metas perdidas',
        'Supervise, and hear of missed targets',
        'Supervisar, y saber de las metas incumplidas',
      ],
    },
  },
  {
    name: ['Vendas', 'Sales', 'Ventas'],
    permissions: {
      'deals.manage': [
        'Criar e mover os próprios negócios',
        'Create and move their own deals',
        'Crear y mover sus propios negocios',
      ],
      'deals.readAll': [
        'Ver, mover e exportar os de todos',
        "See, move and export everyone's",
        'Ver, mover y exportar los de todos',
      ],
      'charges.send': ['Cobrar por Pix', 'Charge by Pix', 'Cobrar por Pix'],
      'charges.confirm': ['Confirmar um Pix à mão', 'Confirm a Pix by hand', 'Confirmar un Pix a mano'],
      'sales.manage': [
        'Editar funis, produtos e links',
        'Edit pipelines, products and links',
        'Editar embudos, productos y enlaces',
      ],
    },
  },
  {
    name: ['Conexões e filas', 'Connections and queues', 'Conexiones y colas'],
    permissions: {
      'connections.reconnect': [
        'Reconectar as conexões das suas filas',
        'Reconnect the connections of their queues',
        'Reconectar las conexiones de sus colas',
      ],
      'connections.manage': [
        'Adicionar, editar e excluir essas conexões',
        'Add, edit and delete those connections',
        'Añadir, editar y eliminar esas conexiones',
      ],
      'connections.administer': [
        'Cuidar de todas as conexões e dos seus tokens',
        'Look after every connection and its token',
        'Administrar todas las conexiones y sus tokens',
      ],
      'queues.manage': ['Editar filas e menus', 'Edit queues and menus', 'Editar colas y menús'],
    },
  },
  {
    name: ['Campanhas e automação', 'Campaigns and automation', 'Campañas y automatización'],
    permissions: {
      'campaigns.manage': ['Enviar campanhas', 'Send campaigns', 'Enviar campañas'],
      'fileLists.manage': ['Editar listas de arquivos', 'Edit file lists', 'Editar listas de archivos'],
      'automation.manage': [
        'Editar fluxos, regras e sequências, que agem em qualquer conversa',
        'Edit flows, rules and sequences, which act in any conversation',
        'Editar flujos, reglas y secuencias, que actúan en cualquier conversación',
      ],
      'prompts.manage': [
        'Editar prompts, que leem o que os clientes escrevem',
        'Edit prompts, which read what customers write',
        'Editar prompts, que leen lo que escriben los clientes',
      ],
      'integrations.manage': [
        'Editar integrações, que recebem o que os clientes escrevem',
        'Edit integrations, which get what customers write',
        'Editar integraciones, que reciben lo que escriben los clientes',
      ],
      'api.manage': [
        'Criar chaves de API e editar webhooks, que recebem todas as mensagens',
        'Make API keys and edit webhooks, which get every message',
        'Crear claves de API y editar webhooks, que reciben todos los mensajes',
      ],
    },
  },
  {
    name: ['Empresa', 'Company', 'Empresa'],
    permissions: {
      'users.manage': ['Convidar e editar usuários', 'Invite and edit users', 'Invitar y editar usuarios'],
      'roles.manage': ['Editar perfis', 'Edit roles', 'Editar perfiles'],
      'stores.manage': [
        'Editar lojas e vendedores',
        'Edit stores and sellers',
        'Editar tiendas y vendedores',
      ],
      'dealership.manage': [
        'Editar o catálogo de motos',
        'Edit the motorcycle catalogue',
        'Editar el catálogo de motos',
      ],
      'settings.manage': [
        'Mudar as configurações e a marca',
        'Change the settings and the branding',
        'Cambiar la configuración y la marca',
      ],
      'audit.read': ['Ler a auditoria', 'Read the audit log', 'Leer la auditoría'],
      'billing.pay': ['Pagar as faturas', 'Pay the invoices', 'Pagar las facturas'],
    },
  },
];

const NEEDS: Partial<Record<RolePermission, RolePermission[]>> = {
  'tickets.peek': ['tickets.read'],
  'tickets.readAll': ['tickets.read', 'tickets.peek'],
  'tickets.manage': ['tickets.read'],
  'tickets.delete': ['tickets.read'],
  'tickets.export': ['dashboard.read'],
  'messages.send': ['tickets.read'],
  'schedules.manage': ['tickets.read', 'messages.send', 'contacts.read'],
  'notes.write': ['tickets.read'],
  'notes.deleteAny': ['tickets.read', 'notes.write'],
  'contacts.manage': ['contacts.read'],
  'contacts.import': ['contacts.read'],
  'segments.manage': ['contacts.read'],
  'fields.manage': ['contacts.read'],
  'contacts.changeAll': ['contacts.read', 'contacts.manage'],
  'contacts.export': ['contacts.read'],
  'contacts.delete': ['contacts.read'],
  'deals.manage': ['contacts.read'],
  'deals.readAll': ['contacts.read', 'deals.manage'],
  'charges.send': ['tickets.read', 'messages.send', 'contacts.read', 'deals.manage'],
  'charges.confirm': ['tickets.read', 'messages.send', 'contacts.read', 'deals.manage', 'charges.send'],
  'sales.manage': ['contacts.read', 'deals.manage'],
  'tags.setKanban': ['tags.manage'],
  'views.share': ['tickets.read'],
  'campaigns.manage': ['contacts.read', 'contacts.import'],
  'dashboard.readAll': ['dashboard.read'],
  'supervision.read': ['tickets.read', 'tickets.peek'],
  'connections.manage': ['connections.reconnect'],
  'connections.administer': ['connections.reconnect', 'connections.manage'],
};

export function describePermissions(language: Language): DescribedPermission[] {
  const said = ([pt, en, es]: Words) => ({ pt, en, es })[language];
  return areas.flatMap((area) =>
    (Object.entries(area.permissions) as [RolePermission, Words][]).map(([key, name]) => ({
      key,
      area: said(area.name),
      name: said(name),
      profiles: [...profilesWith[key]],
      isCompanyWide: isCompanyWide(key),
      needs: NEEDS[key] ?? [],
    })),
  );
}
