import type { Texts } from './useTexts.ts';

export const sharedTexts = {
  actions: { pt: 'Ações', en: 'Actions', es: 'Acciones' },
  cancel: { pt: 'Cancelar', en: 'Cancel', es: 'Cancelar' },
  clearSearch: { pt: 'Limpar busca', en: 'Clear search', es: 'Borrar búsqueda' },
  close: { pt: 'Fechar', en: 'Close', es: 'Cerrar' },
  delete: { pt: 'Excluir', en: 'Delete', es: 'Eliminar' },
  deleteNamed: { pt: 'Excluir {name}', en: 'Delete {name}', es: 'Eliminar {name}' },
  deleteQuestion: {
    pt: 'Deseja realmente excluir este registro?',
    en: 'Do you really want to delete this record?',
    es: '¿Seguro que quieres eliminar este registro?',
  },
  editNamed: { pt: 'Editar {name}', en: 'Edit {name}', es: 'Editar {name}' },
  email: { pt: 'E-mail', en: 'Email', es: 'Correo' },
  hidePassword: { pt: 'Ocultar senha', en: 'Hide password', es: 'Ocultar contraseña' },
  language: { pt: 'Idioma', en: 'Language', es: 'Idioma' },
  loadFailed: { pt: 'Não foi possível carregar', en: 'Could not load this', es: 'No se pudo cargar' },
  loading: { pt: 'Carregando', en: 'Loading', es: 'Cargando' },
  name: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  noMatch: { pt: 'Nada para “{search}”', en: 'Nothing for “{search}”', es: 'Nada para “{search}”' },
  noRows: { pt: 'Nenhum registro', en: 'No records', es: 'Ningún registro' },
  password: { pt: 'Senha', en: 'Password', es: 'Contraseña' },
  retry: { pt: 'Tentar novamente', en: 'Try again', es: 'Reintentar' },
  save: { pt: 'Salvar', en: 'Save', es: 'Guardar' },
  search: { pt: 'Buscar', en: 'Search', es: 'Buscar' },
  showPassword: { pt: 'Mostrar senha', en: 'Show password', es: 'Mostrar contraseña' },
} satisfies Texts;
